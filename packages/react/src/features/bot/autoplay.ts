// Auto mode and hints. This file brings the bot with it, so it is loaded on demand.
import type { Game } from '@minofall/engine';
import { createPilot, type Plan } from '@minofall/engine/bot';
import { checkPlan } from '@minofall/engine/internal';
import { type Cleanup, combine } from '../../runtime/dom';
import type { Pilot } from '../../runtime/round';
import type { Runtime } from '../../runtime/runtime';
import { NO_ADVICE } from '../../runtime/seat';
import { watch } from '../../runtime/store';
import { isPromiseLike } from '../../runtime/values';
import { createCaptioner } from './captions';
import { followBotProp } from './host-bot';
import { createKeyLights } from './key-lights';
import type { BotProps } from './options';

/** After each of these events, another piece is in play. */
const ENDS_HINT = ['start', 'quit', 'lock', 'hold', 'undo', 'redo'];

const HEAD_START_STEP_MS = 37;
const LONGEST_HEAD_START_MS = 900;

let headStartMs = -HEAD_START_STEP_MS;

/** Staggers the attract games on a page, so that their bots do not all think in the same frames. */
function nextHeadStart(): number {
  headStartMs = (headStartMs + HEAD_START_STEP_MS) % LONGEST_HEAD_START_MS;
  return headStartMs;
}

export interface Autoplay {
  showHint(): void;
  readonly detach: Cleanup;
}

export function attach(runtime: Runtime<BotProps>, root: HTMLElement): Autoplay {
  const { config } = runtime;
  const { advice } = runtime.seat;
  const bot = followBotProp(config);
  const captions = createCaptioner(runtime, advice);
  const keyLights = createKeyLights(runtime, root);
  let pilotedGame: Game | null = null;
  /** Goes up whenever a hint stops applying, so that a late answer from the bot is dropped. */
  let hintVersion = 0;

  function pilotFor(game: Game): Pilot {
    /** The count of pieces when the fallback last stood in. Its plans say nothing of the bot. */
    let failedAt: number | undefined;
    const pilot = createPilot(game, {
      bot,
      onAction: keyLights.light,
      onPlan(plan) {
        if (game.getStats().pieces !== failedAt) bot.planWorked();
        captions.onPlan(plan);
      },
      onError(error) {
        failedAt = game.getStats().pieces;
        bot.planFailed(error);
      },
      onTarget: (target) => advice.set({ target }),
    });
    let headStart = config.get().isUnattended && !game.getTime() ? nextHeadStart() : 0;
    return {
      timeUntilDue: pilot.timeUntilDue,
      act() {
        if (headStart) pilot.advance(headStart);
        headStart = 0;
        pilot.act();
      },
    };
  }

  function giveToBot(game: Game | null): void {
    if (game === pilotedGame) return;
    pilotedGame = game;
    bot.stopThinking();
    advice.set(NO_ADVICE);
    runtime.setPilot(game ? pilotFor(game) : undefined);
  }

  const detach = combine(
    watch([runtime.view, config], () => {
      giveToBot(config.get().mode === 'auto' ? runtime.game : null);
      if (config.get().props.bot === false) advice.set(NO_ADVICE);
      if (!pilotedGame || runtime.view.get().status !== 'playing') keyLights.clear();
    }),
    runtime.events.subscribe((event) => {
      const endsHint = !pilotedGame && ENDS_HINT.includes(event.type);
      if (endsHint || event.type === 'gameOver') {
        hintVersion++;
        advice.set({ target: null });
      }
      if (pilotedGame) captions.onEvent(event);
    }),
    keyLights.clear,
    () => giveToBot(null),
    bot.close,
  );

  function showHint(): void {
    if (!runtime.game || !runtime.isPersonPlaying) return;
    runtime.game.markAssisted('hint');
    runtime.seat.refreshStats();
    const askedAt = hintVersion;
    const show = (plan: Plan): void => {
      bot.planWorked();
      if (askedAt === hintVersion && !pilotedGame) advice.set({ target: plan.cells });
    };
    const reply = bot.plan(runtime.game);
    if (isPromiseLike(reply))
      Promise.resolve(reply).then(checkPlan).then(show).catch(bot.planFailed);
    else show(reply);
  }

  return { showHint, detach };
}
