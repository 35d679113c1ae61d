// Auto mode and hints. This file brings the bot with it, so it is loaded on demand.
import type { Game } from '@minofall/engine';
import { createPilot, type Plan } from '@minofall/engine/bot';
import type { Driver } from '../../runtime/clock';
import { type Cleanup, combine } from '../../runtime/dom';
import type { Seat } from '../../runtime/seat';
import { type Store, watch } from '../../runtime/store';
import { isPromiseLike } from '../../runtime/values';
import { type Advice, NO_ADVICE } from './advice';
import { createCaptioner } from './captions';
import { checkPlan, followBotProp } from './host-bot';
import { createKeyLights } from './key-lights';

/** After each of these events, another piece is in play. */
const ENDS_HINT = ['start', 'quit', 'lock', 'hold', 'undo', 'redo'];

export interface Autoplay {
  showHint(): void;
  readonly detach: Cleanup;
}

export function attach(seat: Seat, root: HTMLElement, advice: Store<Advice>): Autoplay {
  const { preferences } = seat;
  const bot = followBotProp(preferences);
  const captions = createCaptioner(seat, advice);
  const keyLights = createKeyLights(seat, root);
  let pilotedGame: Game | null = null;
  /** Goes up whenever a hint stops applying, so that a late answer from the bot is dropped. */
  let hintVersion = 0;

  function createDriver(game: Game): Driver {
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
    let headStart = game.getTime() ? 0 : preferences.get().headStart();
    return {
      advance(ms) {
        const total = ms + headStart;
        headStart = 0;
        keyLights.advance(ms);
        pilot.advance(total);
      },
    };
  }

  function giveToBot(game: Game | null): void {
    if (game === pilotedGame) return;
    pilotedGame = game;
    bot.stopThinking();
    advice.set(NO_ADVICE);
    seat.setDriver(game && createDriver(game));
  }

  const detach = combine(
    watch([seat.view, preferences], () => {
      giveToBot(preferences.get().mode === 'auto' ? seat.game : null);
      if (preferences.get().props.bot === false) advice.set(NO_ADVICE);
      if (!pilotedGame || seat.view.get().status !== 'playing') keyLights.clear();
    }),
    seat.events.subscribe((event) => {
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
    if (!seat.game || !seat.isPersonPlaying) return;
    seat.game.markAssisted('hint');
    const askedAt = hintVersion;
    const show = (plan: Plan): void => {
      bot.planWorked();
      if (askedAt === hintVersion && !pilotedGame) advice.set({ target: plan.cells });
    };
    const reply = bot.plan(seat.game);
    if (isPromiseLike(reply))
      Promise.resolve(reply).then(checkPlan).then(show).catch(bot.planFailed);
    else show(reply);
  }

  return { showHint, detach };
}
