import { type Cleanup, combine, listen, windowOf } from '../runtime/dom';
import type { Notices } from '../runtime/notices';
import { onDemand } from '../runtime/on-demand';
import { type Choices, NO_CHOICES } from '../runtime/preferences';
import type { Seat } from '../runtime/seat';
import { onChange, watch } from '../runtime/store';
import { type GameCopy, type Saved, Slot } from './slot';

// Bounds what a crash can lose. Leaving the page saves to the instant.
const SAVE_INTERVAL_MS = 2000;

const OTHER_GAME = 'Minofall: another game is saved under this persistKey, and is kept.';

/** Keeps a seat and what is stored under its `persistKey` in step, in both directions. */
export class Autosave {
  readonly #seat: Seat;
  readonly #notices: Notices;
  readonly #codec = onDemand(() => import('@minofall/engine/replay'));
  /** It stays while `persistKey` is unset, since the game in the seat still belongs to it. */
  #slot: Slot | undefined;
  #isSaving = false;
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
      const isDue = (seat.game?.getTime() ?? 0) - this.#savedAt >= SAVE_INTERVAL_MS;
      if (type === 'lock' && isDue) sync();
    });
    onChange(
      preferences,
      ({ props }) => props.storage,
      () => this.#onStorageChange(),
    );
    onChange(preferences, ({ props }) => props.persistKey, sync);
    onChange(preferences, ({ choices }) => choices, sync);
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
      () => this.#flush(),
    );
  }

  #sync(): void {
    // Restoring a game changes the seat, which calls this again.
    if (this.#isSyncing) return;
    this.#isSyncing = true;
    const before = this.#slot;
    let isWaiting = false;
    try {
      const slot = this.#openSlot();
      if (slot) isWaiting = this.#exchange(slot);
      else this.#notices.clear('gameNotSaved');
    } finally {
      this.#isSyncing = false;
    }
    const start = this.#pendingStart;
    if (start && !isWaiting) {
      this.#pendingStart = undefined;
      start();
    } else if (before && before !== this.#slot) {
      this.#seat.autoStart();
    }
  }

  /** Takes what is new in the slot, and writes what is new in the seat. Returns whether to wait. */
  #exchange(slot: Slot): boolean {
    const seat = this.#seat;
    this.#codec.loadOnce();
    slot.writeSettings(this.#settings());
    // The host keeps a game of its own. The stored one comes back when the host's is gone.
    if (seat.preferences.get().props.game) slot.see(undefined);
    else this.#exchangeGame(slot);
    const isBehind = !seat.preferences.get().props.game && !!slot.readNews();
    const { module, isLoading } = this.#codec.get();
    const isLeftOut = isBehind && !!module && this.#hasGameToKeep() && !slot.holds(seat.game);
    const failure = isLeftOut ? { cause: new Error(OTHER_GAME) } : slot.document.failure;
    if (failure) this.#notices.fail('gameNotSaved', failure.cause);
    else this.#notices.clear('gameNotSaved');
    return isBehind && isLoading;
  }

  #exchangeGame(slot: Slot): void {
    const news = slot.readNews();
    if (news && this.#canReplaceGame(slot)) this.#follow(slot, news);
    if (this.#codec.get().module) slot.writeGame(this.#copyGame());
    this.#savedAt = this.#seat.game?.getTime() ?? 0;
  }

  /** Another game that is under way, or shows its result, is not taken from the player. */
  #canReplaceGame(slot: Slot): boolean {
    const { game, isSuspended } = this.#seat.view.get();
    if (this.#pendingStart || !game || !this.#seat.preferences.get().savesGame) return true;
    return !isSuspended && (slot.holds(game) || game.getState().piece?.id === 1);
  }

  #follow(slot: Slot, { game: text, assisted }: Saved): void {
    const seat = this.#seat;
    if (text === undefined) {
      // Another tab has finished this game, and has its score.
      const isFinished = slot.holds(seat.game) && !this.#pendingStart;
      slot.see(undefined);
      if (isFinished) seat.quit();
      return;
    }
    const codec = this.#codec.get().module;
    if (!codec) return;
    const loaded = codec.loadGame(text, { rules: seat.preferences.get().props.rules });
    if (!loaded.ok) {
      // A newer release can still open its own save, so that one stays where it is.
      if (loaded.error.code !== 'newerVersion') slot.see(text);
      return;
    }
    const { game } = loaded;
    const isAssisted = assisted === true;
    game.pause();
    slot.see(text, { game, text: codec.saveGame(game), isAssisted });
    this.#pendingStart = undefined;
    seat.restore(game, isAssisted);
  }

  #hasGameToKeep(): boolean {
    const { game, preferences } = this.#seat;
    return !!game && game.getState().status !== 'over' && preferences.get().savesGame;
  }

  #copyGame(): GameCopy | undefined {
    const { game, isAssisted } = this.#seat.view.get();
    const codec = this.#codec.get().module;
    if (!game || !codec || !this.#hasGameToKeep()) return undefined;
    return { game, text: codec.saveGame(game), isAssisted };
  }

  #settings(): Choices {
    const { choices, savesMode } = this.#seat.preferences.get();
    return savesMode ? choices : { ...choices, mode: undefined };
  }

  /** Writes the last moves of the slot's own game, before the seat or the slot goes. */
  #flush(): void {
    const copy = this.#isSaving && this.#slot?.holds(this.#seat.game) && this.#copyGame();
    if (copy) this.#slot?.writeGame(copy);
  }

  /** A new object for the same data, as an inline prop is at each render, changes nothing. */
  #onStorageChange(): void {
    const { storage } = this.#seat.preferences.get().props;
    const document = this.#slot?.document;
    if (!document) return;
    const other = new Slot(storage, document.key).document;
    const isSame =
      JSON.stringify([document.read(), !document.failure]) ===
      JSON.stringify([other.read(), !other.failure]);
    if (isSame) document.storage = storage;
    else this.#sync();
  }

  /** The slot that the props name. Another key is another player or puzzle, and shares nothing. */
  #openSlot(): Slot | undefined {
    const seat = this.#seat;
    const { persistKey, storage, game: hostGame } = seat.preferences.get().props;
    const old = this.#slot?.document;
    const isSame = !!old && old.key === persistKey && old.storage === storage;
    if (!isSame) this.#flush();
    this.#isSaving = !!persistKey;
    if (!persistKey) return undefined;
    if (isSame) return this.#slot;

    const slot = new Slot(storage, persistKey);
    this.#slot = slot;
    const saved = slot.document.read();
    // In another storage the game goes on, unless that storage has a game of its own.
    const startsAfresh = !!old && (old.key !== persistKey || saved?.game !== undefined);
    if (startsAfresh && !hostGame) seat.quit();
    if (startsAfresh || saved) {
      const { picks, mode, soundOn } = saved?.settings ?? NO_CHOICES;
      seat.preferences.choose({ picks, mode, soundOn });
      slot.seeSettings(this.#settings());
    }
    return slot;
  }
}
