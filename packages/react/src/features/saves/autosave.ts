import type { Game } from '@minofall/engine';
import { reportFailure } from '../../runtime/callbacks';
import { type Cleanup, combine, listen, windowOf } from '../../runtime/dom';
import type { Notices } from '../../runtime/notices';
import { onDemand } from '../../runtime/on-demand';
import type { TetrisOptions } from '../../runtime/options';
import { type Choices, NO_CHOICES } from '../../runtime/preferences';
import type { Seat } from '../../runtime/seat';
import { onChange, watch } from '../../runtime/store';
import { decide, type Step } from './decide';
import { findGame } from './restore';
import { seedKeyOf } from './setup';
import { Slot } from './slot';
import { withStartHold } from './start-hold';
import { carryThroughReload } from './through-reload';

// Bounds what a crash can lose. Leaving the page saves to the instant.
const SAVE_INTERVAL_MS = 2000;

function gameInPlay({ game }: Seat): Game | undefined {
  return game && game.getState().status !== 'over' ? game : undefined;
}

function choicesToKeep({ preferences }: Seat): Choices {
  const { choices, savesMode } = preferences.get();
  return savesMode ? choices : { ...choices, mode: undefined };
}

/** Keeps a seat and its `persistKey` in step: at each change it reads, asks `decide`, and acts. */
export function createAutosave(plain: Seat, notices: Notices): (root: HTMLElement) => Cleanup {
  const seat = withStartHold(plain);
  const { preferences } = seat;
  const props = (): TetrisOptions => preferences.get().props;
  const time = (): number => seat.game?.getTime() ?? 0;
  const hasGameIn = (slot: Slot): boolean => !props().game && slot.gamesFor(props()).length > 0;
  const codec = onDemand(() => import('./codec'));
  /** The props that each game was started with. A restored game has none. */
  const startProps = new WeakMap<Game, TetrisOptions | undefined>();
  /** It stays while `persistKey` is unset, since the game in the seat may still belong to it. */
  let lastSlot: Slot | undefined;
  /** The slot whose unreadable save the host has been told of. */
  let reportedSlot: Slot | undefined;
  let hadKey = false;
  let isSyncing = false;
  let releaseStart: (() => void) | undefined;
  /** In game time. */
  let syncedAt = 0;

  function sync(): void {
    // A step changes the seat, which must not set off a second sync inside the first.
    if (isSyncing) return;
    let slot: Slot | undefined;
    isSyncing = true;
    try {
      slot = slotOfProps();
      if (slot) act(slot);
    } finally {
      isSyncing = false;
    }
    syncedAt = time();
    showFailure();
    // A start waits for the code that may bring a game back, from the slot or through a reload.
    if (seat.isStartWanted && codec.get().isLoading && (!slot || hasGameIn(slot))) return;
    const release = releaseStart;
    releaseStart = undefined;
    release?.();
  }

  function act(slot: Slot): void {
    codec.loadOnce();
    slot.read();
    let step = nextStep(slot);
    if (step === 'release' || step === 'drop') {
      if (step === 'drop') drop(slot);
      else slot.release();
      step = nextStep(slot);
    }
    if (step === 'wait') return;
    if (step === 'load') load(slot);
    if (step === 'conflict') {
      // Another tab has taken this game further, and its score is that tab's to keep.
      seat.withholdResult();
      slot.release();
      if (!load(slot)) seat.quit({ keepsStart: true });
    }
    // A change of game calls the host, which may use the storage.
    if (step !== 'write') slot.read();
    write(slot, props().game ? undefined : gameInPlay(seat), choicesToKeep(seat));
  }

  function nextStep(slot: Slot): Step {
    const { game, isSuspended } = seat.view.get();
    const isForShow = !preferences.get().savesGame;
    const played = gameInPlay(seat) ? 'inPlay' : 'over';
    return decide(
      { ownSave: slot.ownSave, canLoad: !!codec.get().module && slot.others.length > 0 },
      {
        game: props().game ? 'host' : game ? played : 'none',
        isSaved: game === slot.game,
        isExpendable:
          !!game && !!startProps.get(game) && (isForShow || game.getState().piece?.id === 1),
        isSuspended,
        isStartWanted: seat.isStartWanted,
      },
    );
  }

  /** A bot that plays for show never drops a person's game. */
  function drop(slot: Slot): void {
    slot.release(preferences.get().savesGame ? 'drop' : 'skip');
  }

  /** Returns whether there was a game to bring back. */
  function load(slot: Slot): boolean {
    const { module } = codec.get();
    const found = module && findGame(module, slot, props(), reportUnreadable);
    if (!found) return false;
    drop(slot);
    slot.take(found.saved, found.game, props());
    restore(found.game);
    return true;
  }

  function restore(game: Game): void {
    startProps.set(game, undefined);
    seat.restore(game);
  }

  function write(slot: Slot, game: Game | undefined, settings: Choices): void {
    if (game && preferences.get().savesGame) slot.update(game, startProps.get(game) ?? props());
    slot.write(settings, showFailure);
  }

  /** Call this before the seat or the slot goes. The settings may already be those of the next. */
  function saveLastMoves(): void {
    if (!hadKey || !lastSlot?.game || lastSlot.game !== gameInPlay(seat)) return;
    lastSlot.read();
    write(lastSlot, lastSlot.game, lastSlot.settings);
  }

  function slotOfProps(): Slot | undefined {
    const { persistKey, storage } = props();
    const isSaved = seat.game === lastSlot?.game;
    const isSameKey = lastSlot?.document.key === persistKey && (hadKey || isSaved);
    const isSame = isSameKey && lastSlot?.switchIfSameData(storage);
    if (!isSame) saveLastMoves();
    hadKey = !!persistKey;
    // A game that ends while there is no key must not come back from its save and rank again.
    if (!persistKey) return isSaved && !gameInPlay(seat) ? lastSlot : undefined;
    if (!isSame) moveTo(new Slot(storage, persistKey));
    return lastSlot;
  }

  /** A change of key drops the game in play. A change of storage does so only if it holds a game. */
  function moveTo(slot: Slot): void {
    const stored = slot.read();
    const oldKey = lastSlot?.document.key;
    const startsAfresh = !!oldKey && (oldKey !== slot.document.key || hasGameIn(slot));
    lastSlot = slot;
    if (slot.document.damage) reportUnreadable(slot.document.damage.cause);
    if (startsAfresh && !props().game) seat.quit({ keepsStart: true });
    if (startsAfresh || stored) {
      const { picks, mode, botStyle, soundOn } = stored?.settings ?? NO_CHOICES;
      preferences.choose({ picks, mode, botStyle, soundOn });
      slot.settings = choicesToKeep(seat);
    }
    if (oldKey) seat.autoStart();
  }

  function showFailure(): void {
    const failure = hadKey && lastSlot?.failure;
    if (failure) notices.fail('gameNotSaved', failure.cause);
    else notices.clear('gameNotSaved');
  }

  function reportUnreadable(cause: unknown): void {
    if (reportedSlot === lastSlot) return;
    reportedSlot = lastSlot;
    reportFailure(preferences.newestProps(), 'gameNotLoaded', cause);
  }

  seat.view.subscribe(() => {
    if (seat.game && !startProps.has(seat.game)) startProps.set(seat.game, props());
    sync();
  });
  seat.events.subscribe(({ type }) => {
    if (type === 'startWanted') {
      releaseStart ??= seat.holdStart();
      if (props().persistKey) codec.load();
    }
    const isDue = type === 'lock' && time() - syncedAt >= SAVE_INTERVAL_MS;
    if (isDue || type === 'startWanted' || type === 'undo' || type === 'redo') sync();
  });
  // After a crash, an assisted game must not come back as unassisted.
  onChange(seat.stats, () => seat.game?.getAssists().length ?? 0, sync);
  onChange(preferences, ({ props }) => props.persistKey, sync);
  onChange(preferences, ({ props, setupKey }) => seedKeyOf(props) + setupKey, sync);
  onChange(preferences, ({ choices }) => choices, sync);
  // An inline `storage` is new at each render, which must not save the game each time.
  onChange(
    preferences,
    ({ props }) => props.storage,
    (storage) => lastSlot?.switchIfSameData(storage) || sync(),
  );

  return (root) => {
    const window = windowOf(root);
    const { document } = window;
    // Opening a long game is work, which a tab that is not in use leaves until it is.
    const syncIfInUse = (): void => void (!document.hidden && document.hasFocus() && sync());
    return combine(
      notices.follow('savesNotLoaded', codec, window),
      carryThroughReload(seat, notices, codec, restore),
      watch([codec], sync),
      listen(window, 'storage', ({ key }) => key === lastSlot?.document.key && syncIfInUse()),
      listen(window, 'focus', sync),
      // The clock may be asleep, and the game behind it.
      listen(window, 'pagehide', () => seat.catchUp()),
      listen(window, 'pagehide', sync),
      listen(document, 'visibilitychange', sync),
      saveLastMoves,
    );
  };
}
