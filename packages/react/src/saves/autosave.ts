import type { Game } from '@minofall/engine';
import { reportFailure } from '../runtime/callbacks';
import { type Cleanup, combine, listen, windowOf } from '../runtime/dom';
import type { Notices } from '../runtime/notices';
import { onDemand } from '../runtime/on-demand';
import { type Choices, NO_CHOICES } from '../runtime/preferences';
import { toRuleSet } from '../runtime/rules';
import type { Seat } from '../runtime/seat';
import { onChange, watch } from '../runtime/store';
import { type Saved, type SavedGame, Slot } from './slot';

// Bounds what a crash can lose. Leaving the page saves to the instant.
const SAVE_INTERVAL_MS = 2000;

const OTHER_GAME = 'Minofall: another game is saved under this persistKey, and is kept.';

const isOver = (game: Game): boolean => game.getState().status === 'over';

/** Keeps a seat and what is stored under its `persistKey` in step, in both directions. */
export class Autosave {
  readonly #seat: Seat;
  readonly #notices: Notices;
  readonly #codec = onDemand(() => import('@minofall/engine/replay'));
  /** It stays while `persistKey` is unset, since the game in the seat may still belong to it. */
  #slot: Slot | undefined;
  /** The game that the slot's save was made from or loaded into. */
  #savedGame: Game | undefined;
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
      if (preferences.get().props.persistKey) this.#codec.load();
      sync();
    });
    seat.view.subscribe(sync);
    seat.events.subscribe(({ type }) => {
      if (type === 'quit') this.#pendingStart = undefined;
      if (type === 'undo' || type === 'redo') sync();
      if (type === 'lock' && this.#time() - this.#savedAt >= SAVE_INTERVAL_MS) sync();
    });
    // After a crash, an assisted game must not come back as unassisted.
    onChange(seat.stats, () => seat.game?.getAssists().length ?? 0, sync);
    onChange(preferences, ({ props }) => props.persistKey, sync);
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
    const sync = (): void => this.#sync();
    return combine(
      this.#notices.follow('savesNotLoaded', this.#codec, window),
      watch([this.#codec], sync),
      listen(window, 'storage', ({ key }) => key === this.#slot?.document.key && sync()),
      listen(window, 'pagehide', sync),
      listen(window.document, 'visibilitychange', sync),
      () => this.#saveLastMoves(),
    );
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

    const { module, isLoading } = this.#codec.get();
    const hasOtherGame = !this.#seat.preferences.get().props.game && !!slot?.hasForeignSave;
    const isSaveBlocked =
      hasOtherGame && !!module && !!this.#gameToSave() && !this.#holdsSavedGame();
    const failure = isSaveBlocked ? { cause: new Error(OTHER_GAME) } : slot?.document.failure;
    if (failure) this.#notices.fail('gameNotSaved', failure.cause);
    else this.#notices.clear('gameNotSaved');

    const start = this.#pendingStart;
    if (start && !(hasOtherGame && isLoading)) {
      this.#pendingStart = undefined;
      start();
    } else if (slotBefore && slotBefore !== this.#slot) {
      this.#seat.autoStart();
    }
  }

  #loadAndSave(slot: Slot): void {
    const { preferences } = this.#seat;
    this.#codec.loadOnce();
    if (preferences.get().props.game) {
      // The host keeps a game of its own. The stored one comes back when the host's is gone.
      slot.accept({}, {});
      slot.write({ settings: this.#settings() });
      return;
    }
    const foreign = slot.readForeign();
    if (foreign && this.#mayReplaceGame()) this.#load(slot, foreign);
    this.#save(slot);
  }

  /** Another game that is under way, or shows its result, is not taken from the player. */
  #mayReplaceGame(): boolean {
    const { game, isSuspended } = this.#seat.view.get();
    if (this.#pendingStart || !game || !this.#seat.preferences.get().savesGame) return true;
    // Replacing a suspended game would take the boss screen away.
    if (isSuspended && !isOver(game)) return false;
    const isOnFirstPiece = game.getState().piece?.id === 1;
    return this.#holdsSavedGame() || isOnFirstPiece;
  }

  #load(slot: Slot, saved: Saved): void {
    const seat = this.#seat;
    const codec = this.#codec.get().module;
    // Another tab has taken this game further, and its score is that tab's to keep.
    const isOutdated = this.#holdsSavedGame();
    if (saved.game === undefined) {
      slot.accept({}, {});
      if (isOutdated) seat.withholdResult();
      if (isOutdated && !this.#pendingStart) seat.quit();
      return;
    }
    if (!codec) return;
    const loaded = codec.loadGame(saved.game, {
      rules: toRuleSet(seat.preferences.get().props.rules),
    });
    if (!loaded.ok) {
      // A newer release can still open its own save, so that one stays where it is.
      if (loaded.error.code !== 'newerVersion') slot.acceptUnreadable(saved);
      this.#reportUnreadable(slot, new Error(`Minofall: ${loaded.error.message}`));
      return;
    }
    const { game } = loaded;
    // Version 0.1.0 stored only this flag beside the save, and not the kind of assist.
    if (saved.assisted === true && !game.getAssists().length) game.markAssisted('bot');
    game.pause();
    slot.accept(saved, this.#encode(game) ?? {});
    this.#savedGame = game;
    this.#pendingStart = undefined;
    if (isOutdated) seat.withholdResult();
    seat.restore(game);
  }

  #reportUnreadable(slot: Slot, cause: unknown): void {
    if (this.#reportedSlot === slot) return;
    this.#reportedSlot = slot;
    reportFailure(this.#seat.preferences.newestProps(), 'gameNotLoaded', cause);
  }

  #save(slot: Slot): void {
    const game = this.#gameToSave();
    const saved = this.#seat.preferences.get().savesGame ? this.#encode(game) : undefined;
    slot.write({ settings: this.#settings(), game: saved });
    if (saved && !slot.hasForeignSave) this.#savedGame = game;
    this.#savedAt = this.#time();
  }

  /** Call this before the seat or the slot goes. The settings may already be those of the next. */
  #saveLastMoves(): void {
    const game = this.#hadKey && this.#holdsSavedGame() && this.#gameToSave();
    if (game) this.#slot?.write({ game: this.#encode(game) });
  }

  /** `undefined` until the code that writes saves has loaded. */
  #encode(game: Game | undefined): SavedGame | undefined {
    const codec = this.#codec.get().module;
    const assisted = !!game?.getAssists().length;
    return codec && (game ? { game: codec.saveGame(game), assisted } : {});
  }

  #gameToSave(): Game | undefined {
    const { game, preferences } = this.#seat;
    return game && !isOver(game) && preferences.get().savesGame ? game : undefined;
  }

  #holdsSavedGame(): boolean {
    return this.#seat.game === this.#savedGame;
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
    const { persistKey, storage } = this.#seat.preferences.get().props;
    const old = this.#slot;
    const { game } = this.#seat;
    const isSame =
      old?.document.key === persistKey &&
      (this.#hadKey || this.#holdsSavedGame()) &&
      old?.switchIfSameData(storage);
    if (!isSame) this.#saveLastMoves();
    this.#hadKey = !!persistKey;
    // A game that ends while there is no key must not come back from its save and rank again.
    if (!persistKey) return game && isOver(game) && this.#holdsSavedGame() ? old : undefined;
    return isSame ? old : this.#moveTo(new Slot(storage, persistKey));
  }

  /** A change of key drops the game in play. A change of storage does so only if it holds a game. */
  #moveTo(slot: Slot): Slot {
    const seat = this.#seat;
    const oldKey = this.#slot?.document.key;
    const saved = slot.document.read();
    const startsAfresh = !!oldKey && (oldKey !== slot.document.key || saved?.game !== undefined);
    this.#slot = slot;
    this.#savedGame = undefined;
    const { damage } = slot.document;
    if (damage) this.#reportUnreadable(slot, damage.cause);
    if (startsAfresh && !seat.preferences.get().props.game) seat.quit();
    if (startsAfresh || saved) {
      const { picks, mode, botStyle, soundOn } = saved?.settings ?? NO_CHOICES;
      seat.preferences.choose({ picks, mode, botStyle, soundOn });
      slot.acceptSettings(this.#settings());
    }
    return slot;
  }
}
