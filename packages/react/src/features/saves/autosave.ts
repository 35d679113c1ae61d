import { type Game, saveGame } from '@minofall/engine';
import { reportFailure } from '../../runtime/callbacks';
import { type Cleanup, combine, listen, windowOf } from '../../runtime/dom';
import type { Notices } from '../../runtime/notices';
import { onDemand } from '../../runtime/on-demand';
import type { TetrisOptions } from '../../runtime/options';
import { type Choices, NO_CHOICES } from '../../runtime/preferences';
import type { Seat } from '../../runtime/seat';
import { onChange, watch } from '../../runtime/store';
import { findGame } from './restore';
import { seedKeyOf, setupOf } from './setup';
import { Slot } from './slot';
import { carryThroughReload } from './through-reload';

// Bounds what a crash can lose. Leaving the page saves to the instant.
const SAVE_INTERVAL_MS = 2000;

const isOver = (game: Game): boolean => game.getState().status === 'over';

/** Keeps a seat and what is stored under its `persistKey` in step, in both directions. */
export class Autosave {
  readonly #seat: Seat;
  readonly #notices: Notices;
  readonly #codec = onDemand(() => import('./codec'));
  /** It stays while `persistKey` is unset, since the game in the seat may still belong to it. */
  #slot: Slot | undefined;
  /** The game that the slot's own save was made from or loaded into. */
  #savedGame: Game | undefined;
  /** The props that each game was started with. A restored game has none. */
  readonly #startProps = new WeakMap<Game, TetrisOptions | undefined>();
  /** The slot whose unreadable save the host has been told of. */
  #reportedSlot: Slot | undefined;
  /** Whether `persistKey` was set at the last sync. */
  #hadKey = false;
  #isSyncing = false;
  /** A start that waits until it is known whether there is a saved game to bring back. */
  #pendingStart: (() => void) | undefined;
  /** The game time of the last save. */
  #savedAt = 0;

  constructor(seat: Seat, notices: Notices) {
    this.#seat = seat;
    this.#notices = notices;
    const { preferences } = seat;
    const sync = (): void => this.#sync();
    seat.guardStart((start) => {
      this.#pendingStart = start;
      if (this.#props.persistKey) this.#codec.load();
      sync();
    });
    seat.view.subscribe(() => {
      if (seat.game && !this.#startProps.has(seat.game))
        this.#startProps.set(seat.game, this.#props);
      sync();
    });
    seat.events.subscribe(({ type }) => {
      if (type === 'quit' && !this.#isSyncing) this.#pendingStart = undefined;
      if (type === 'undo' || type === 'redo') sync();
      if (type === 'lock' && this.#time() - this.#savedAt >= SAVE_INTERVAL_MS) sync();
    });
    // After a crash, an assisted game must not come back as unassisted.
    onChange(seat.stats, () => seat.game?.getAssists().length ?? 0, sync);
    onChange(preferences, ({ props }) => props.persistKey, sync);
    onChange(preferences, ({ props, setupKey }) => seedKeyOf(props) + setupKey, sync);
    onChange(preferences, ({ choices }) => choices, sync);
    onChange(
      preferences,
      ({ props }) => props.storage,
      (storage) => {
        // An inline `storage` is new at each render, which must not save the game each time.
        if (!this.#slot?.switchIfSameData(storage)) sync();
      },
    );
  }

  connect(root: HTMLElement): Cleanup {
    const window = windowOf(root);
    const { document } = window;
    const sync = (): void => this.#sync();
    // Opening a long game is work, which a tab that is not in use leaves until it is.
    const syncIfInUse = (): void => void (!document.hidden && document.hasFocus() && sync());
    return combine(
      this.#notices.follow('savesNotLoaded', this.#codec, window),
      carryThroughReload(this.#seat, this.#notices, this.#codec, (game) => this.#seatGame(game)),
      watch([this.#codec], sync),
      listen(window, 'storage', ({ key }) => key === this.#slot?.document.key && syncIfInUse()),
      listen(window, 'focus', sync),
      listen(window, 'pagehide', sync),
      listen(document, 'visibilitychange', sync),
      () => this.#saveLastMoves(),
    );
  }

  get #props(): TetrisOptions {
    return this.#seat.preferences.get().props;
  }

  #sync(): void {
    // Restoring a game changes the seat, which calls this again.
    if (this.#isSyncing) return;
    const slotBefore = this.#slot;
    let slot: Slot | undefined;
    this.#isSyncing = true;
    try {
      slot = this.#openSlot();
      if (slot) this.#loadAndSave(slot);
    } finally {
      this.#isSyncing = false;
    }
    this.#showFailure();

    const start = this.#pendingStart;
    // Without a key, the code is loaded only for a game that was carried through a reload.
    if (start && !(this.#codec.get().isLoading && (!slot || this.#hasGameFor(slot)))) {
      this.#pendingStart = undefined;
      start();
    } else if (slotBefore && slotBefore !== this.#slot) {
      this.#seat.autoStart();
    }
  }

  #showFailure(): void {
    const failure = this.#hadKey && this.#slot?.failure;
    if (failure) this.#notices.fail('gameNotSaved', failure.cause);
    else this.#notices.clear('gameNotSaved');
  }

  #hasGameFor(slot: Slot): boolean {
    return !this.#props.game && !!slot.find(setupOf(this.#props));
  }

  #loadAndSave(slot: Slot): void {
    const seat = this.#seat;
    const isOutdated = slot.isOutdated();
    const isInSeat = seat.game === this.#savedGame;
    this.#codec.loadOnce();
    if (this.#props.game) {
      // The host keeps a game of its own. The stored one comes back when the host's is gone.
      this.#leave(slot, 'release');
    } else if (isOutdated && isInSeat) {
      // Replacing a suspended game would take the boss screen away.
      if (seat.view.get().isSuspended && this.#gameInPlay()) return;
      // Another tab has taken this game further, and its score is that tab's to keep.
      seat.withholdResult();
      this.#leave(slot, 'release');
      if (!this.#restore(slot)) seat.quit();
    } else {
      if (!isInSeat || !this.#gameInPlay()) this.#leave(slot, isOutdated ? 'release' : 'drop');
      if (this.#isSeatFree()) this.#restore(slot);
    }
    this.#save(slot);
  }

  /** Lets go of the slot's own save. A bot that plays for show never drops a person's game. */
  #leave(slot: Slot, how: 'release' | 'drop'): void {
    if (how === 'drop') slot[this.#seat.preferences.get().savesGame ? 'drop' : 'skip']();
    slot.release();
    this.#savedGame = undefined;
  }

  /** A game that is under way, or shows its result, is not taken from the player. */
  #isSeatFree(): boolean {
    const { game, isSuspended } = this.#seat.view.get();
    if (this.#pendingStart || !game) return true;
    if (isSuspended || !this.#startProps.get(game)) return false;
    return game.getState().piece?.id === 1 || !this.#seat.preferences.get().savesGame;
  }

  /** Returns whether there was a game to bring back. */
  #restore(slot: Slot): boolean {
    const codec = this.#codec.get().module;
    const report = (cause: Error): void => this.#reportUnreadable(slot, cause);
    const found = codec && findGame(codec, slot, this.#props, report);
    if (!found) return false;
    const { saved, game } = found;
    this.#leave(slot, 'drop');
    slot.take(saved, setupOf(this.#props), saveGame(game));
    this.#savedGame = game;
    this.#seatGame(game);
    return true;
  }

  #seatGame(game: Game): void {
    this.#startProps.set(game, undefined);
    this.#pendingStart = undefined;
    this.#seat.restore(game);
  }

  #reportUnreadable(slot: Slot, cause: unknown): void {
    if (this.#reportedSlot === slot) return;
    this.#reportedSlot = slot;
    reportFailure(this.#seat.preferences.newestProps(), 'gameNotLoaded', cause);
  }

  #save(slot: Slot): void {
    const game = this.#props.game ? undefined : this.#gameInPlay();
    if (game) this.#update(slot, game);
    slot.write(this.#settings());
    this.#savedAt = this.#time();
  }

  /** Call this before the seat or the slot goes. The settings may already be those of the next. */
  #saveLastMoves(): void {
    const game = this.#gameInPlay();
    if (!this.#slot || !this.#hadKey || !game || game !== this.#savedGame) return;
    this.#update(this.#slot, game);
    this.#slot.write();
  }

  #update(slot: Slot, game: Game): void {
    if (!this.#seat.preferences.get().savesGame) return;
    slot.update(saveGame(game), () => setupOf(this.#startProps.get(game) ?? this.#props));
    this.#savedGame = game;
  }

  #gameInPlay(): Game | undefined {
    const { game } = this.#seat;
    return game && !isOver(game) ? game : undefined;
  }

  #settings(): Choices {
    const { choices, savesMode } = this.#seat.preferences.get();
    return savesMode ? choices : { ...choices, mode: undefined };
  }

  #time(): number {
    return this.#seat.game?.getTime() ?? 0;
  }

  /** The slot that the props name, if any. */
  #openSlot(): Slot | undefined {
    const { persistKey, storage } = this.#props;
    const old = this.#slot;
    const isInSeat = this.#seat.game === this.#savedGame;
    const isSame =
      old?.document.key === persistKey &&
      (this.#hadKey || isInSeat) &&
      old?.switchIfSameData(storage);
    if (!isSame) this.#saveLastMoves();
    this.#hadKey = !!persistKey;
    // A game that ends while there is no key must not come back from its save and rank again.
    if (!persistKey) return isInSeat && !this.#gameInPlay() ? old : undefined;
    return isSame ? old : this.#moveTo(new Slot(storage, persistKey, () => this.#showFailure()));
  }

  /** A change of key drops the game in play. A change of storage does so only if it holds a game. */
  #moveTo(slot: Slot): Slot {
    const seat = this.#seat;
    const oldKey = this.#slot?.document.key;
    const startsAfresh = !!oldKey && (oldKey !== slot.document.key || this.#hasGameFor(slot));
    const stored = slot.document.read();
    this.#slot = slot;
    this.#savedGame = undefined;
    const { damage } = slot.document;
    if (damage) this.#reportUnreadable(slot, damage.cause);
    if (startsAfresh && !this.#props.game) seat.quit();
    if (startsAfresh || stored) {
      const { picks, mode, botStyle, soundOn } = stored?.settings ?? NO_CHOICES;
      seat.preferences.choose({ picks, mode, botStyle, soundOn });
      slot.acceptSettings(this.#settings());
    }
    return slot;
  }
}
