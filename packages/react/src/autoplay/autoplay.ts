// Auto mode and hints. This file brings the bot with it, so it is loaded on demand.
import type { Game } from '@minofall/engine';
import { createPilot, type Plan } from '@minofall/engine/bot';
import { warnOnce } from '../runtime/checks';
import type { Driver } from '../runtime/clock';
import { type Cleanup, combine } from '../runtime/dom';
import type { Seat } from '../runtime/seat';
import { type Store, watch } from '../runtime/store';
import { type Advice, NO_ADVICE } from './advice';
import { createCaptioner } from './captions';
import { checkPlan, followBotProp, isPromiseLike } from './host-bot';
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

  /** Only the built-in bot has a style. It may be late on a busy device, which the host cannot fix. */
  function warnOfHostBot(error: unknown): void {
    if (!preferences.get().botStyle) warnOnce(`Minofall: bot.plan failed. ${error}`);
  }

  function createDriver(game: Game): Driver {
    const pilot = createPilot(game, {
      bot,
      onAction: keyLights.light,
      onPlan: captions.onPlan,
      onError: warnOfHostBot,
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
      if (askedAt === hintVersion && !pilotedGame) advice.set({ target: plan.cells });
    };
    const reply = bot.plan(seat.game);
    if (isPromiseLike(reply))
      Promise.resolve(reply).then(checkPlan).then(show).catch(warnOfHostBot);
    else show(reply);
  }

  return { showHint, detach };
}
