import { type Cleanup, combine, windowOf } from '../../runtime/dom';
import type { Notices } from '../../runtime/notices';
import { isOffered } from '../../runtime/offers';
import { type OnDemand, onDemand } from '../../runtime/on-demand';
import type { Seat } from '../../runtime/seat';
import { createStore, onChange, type ReadonlyStore, watch } from '../../runtime/store';
import { type Advice, NO_ADVICE } from './advice';
import type { Autoplay } from './autoplay';

/** Only an input gives these events. Gravity gives none of them. */
const PLAYED_BY_HAND = ['move', 'rotate', 'hardDrop', 'hold'];

interface BotLoader {
  readonly advice: ReadonlyStore<Advice>;
  connect(root: HTMLElement): Cleanup;
}

/**
 * If the bot fails to load in auto mode, the player gets the game. The bot takes it back if it
 * arrives before the player has made a move.
 */
function fallBackToManual(seat: Seat, bot: OnDemand<unknown>): Cleanup {
  const { preferences } = seat;
  let hasPlayed = false;
  return combine(
    bot.subscribe(() => {
      const { module, isLoading } = bot.get();
      if (module && !hasPlayed) preferences.setBotMissing(false);
      if (module || isLoading || preferences.get().mode !== 'auto') return;
      hasPlayed = false;
      preferences.setBotMissing(true);
    }),
    seat.events.subscribe(({ type }) => {
      if (PLAYED_BY_HAND.includes(type)) hasPlayed = true;
    }),
  );
}

/** Loads the bot once a game is in auto mode or offers hints. */
export function createBotLoader(seat: Seat, notices: Notices): BotLoader {
  const { preferences } = seat;
  const advice = createStore(NO_ADVICE);
  const bot = onDemand(() => import('./autoplay'));

  function connect(root: HTMLElement): Cleanup {
    let autoplay: Autoplay | undefined;
    /** The id of the piece for which a hint was asked before the bot had arrived. */
    let hintDueFor: number | undefined;
    const pieceId = (): number | undefined => seat.state.get().piece?.id;

    function loadIfNeeded(): void {
      const { mode, props } = preferences.get();
      const offersHint = isOffered('hint', seat.state.get().rules, props, seat.game);
      if (seat.game && (mode === 'auto' || offersHint)) bot.loadOnce();
    }

    function attachIfLoaded(): void {
      autoplay ??= bot.get().module?.attach(seat, root, advice);
      if (hintDueFor && hintDueFor === pieceId()) autoplay?.showHint();
    }

    return combine(
      notices.follow('botNotLoaded', bot, windowOf(root)),
      watch([seat.view, preferences], loadIfNeeded),
      watch([bot], attachIfLoaded),
      fallBackToManual(seat, bot),
      // Asking for the bot is a reason to try again, however often it has failed.
      onChange(
        preferences,
        ({ mode }) => mode,
        (mode) => mode === 'auto' && bot.load(),
      ),
      seat.events.subscribe((event) => {
        if (event.type === 'start') hintDueFor = undefined;
        if (event.type !== 'command' || event.command !== 'hint') return;
        hintDueFor = pieceId();
        bot.load();
        attachIfLoaded();
      }),
      () => autoplay?.detach(),
    );
  }

  return { advice, connect };
}
