// Auto mode and hints. This file brings the bot with it, so it is loaded on demand.
import type { Game } from '@minofall/engine';
import { createPilot } from '@minofall/engine/bot';
import type { Driver } from '../runtime/clock';
import { type Cleanup, combine } from '../runtime/dom';
import type { Seat } from '../runtime/seat';
import { type Store, watch } from '../runtime/store';
import { type Advice, NO_ADVICE } from './advice';
import { createCaptioner } from './captions';
import { followBotProp } from './host-bot';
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
  const caption = createCaptioner(seat, advice);
  const keyLights = createKeyLights(seat, root);
  let pilotedGame: Game | null = null;

  function createDriver(game: Game): Driver {
    const pilot = createPilot(game, {
      bot,
      onAction: keyLights.light,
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
    seat.handOver(game && createDriver(game));
  }

  const detach = combine(
    watch([seat.view, preferences], () => {
      giveToBot(preferences.get().mode === 'auto' ? seat.game : null);
      if (preferences.get().props.bot === false) advice.set(NO_ADVICE);
      if (!pilotedGame || seat.view.get().status !== 'playing') keyLights.putOut();
    }),
    seat.events.subscribe((event) => {
      const endsHint = !pilotedGame && ENDS_HINT.includes(event.type);
      if (endsHint || event.type === 'gameOver') advice.set({ target: null });
      if (pilotedGame) caption(event);
    }),
    keyLights.putOut,
    () => giveToBot(null),
  );

  function showHint(): void {
    if (!seat.game || !seat.isHandPlaying) return;
    seat.game.markAssisted('hint');
    advice.set({ target: bot.plan(seat.game).cells });
  }

  return { showHint, detach };
}
