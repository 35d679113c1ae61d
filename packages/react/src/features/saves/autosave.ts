import { type Game, saveGame } from '@minofall/engine';
import { reportFailure } from '../../runtime/callbacks';
import { type Cleanup, combine, listen, windowOf } from '../../runtime/dom';
import type { Notices } from '../../runtime/notices';
import { onDemand } from '../../runtime/on-demand';
import type { TetrisOptions } from '../../runtime/options';
import { type Choices, NO_CHOICES } from '../../runtime/config';
import type { Runtime } from '../../runtime/runtime';
import { onChange, watch } from '../../runtime/store';
import { findGame } from './restore';
import { seedKeyOf, setupOf } from './setup';
import { Slot } from './slot';
import { carryThroughReload } from './through-reload';

// Bounds what a crash can lose. Leaving the page saves to the instant.
const SAVE_INTERVAL_MS = 2000;

const isOver = (game: Game): boolean => game.getState().status === 'over';

/** Keeps a runtime and what is stored under its `persistKey` in step, in both directions. */
export class Autosave {
  readonly #runtime: Runtime;
  readonly #notices: Notices;
  readonly #codec = onDemand(() => import('./codec'));
  /** It stays while `persistKey` is unset, since the game in the runtime may still belong to it. */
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

  constructor(runtime: Runtime, notices: Notices) {
    this.#runtime = runtime;
    this.#notices = notices;
    const { config } = runtime;
    const sync = (): void => this.#sync();
    runtime.guardStart((start) => {
      this.#pendingStart = start;
      if (this.#props.persistKey) this.#codec.load();
      sync();
    });
    runtime.view.subscribe(() => {
      if (runtime.game && !this.#startProps.has(runtime.game))
        this.#startProps.set(runtime.game, this.#props);
      sync();
    });
    runtime.events.subscribe(({ type }) => {
      if (type === 'quit' && !this.#isSyncing) this.#pendingStart = undefined;
      if (type === 'undo' || type === 'redo') sync();
      if (type === 'lock' && this.#time() - this.#savedAt >= SAVE_INTERVAL_MS) sync();
    });
    // After a crash, an assisted game must not come back as unassisted.
    onChange(runtime.stats, () => runtime.game?.getAssists().length ?? 0, sync);
    onChange(config, ({ props }) => props.persistKey, sync);
    onChange(config, ({ props, gameKey }) => seedKeyOf(props) + gameKey, sync);
    onChange(config, ({ choices }) => choices, sync);
    onChange(
      config,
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
      carryThroughReload(this.#runtime, this.#notices, this.#codec, (game) => this.#seatGame(game)),
      watch([this.#codec], sync),
      listen(window, 'storage', ({ key }) => key === this.#slot?.document.key && syncIfInUse()),
      listen(window, 'focus', sync),
      listen(window, 'pagehide', sync),
      listen(document, 'visibilitychange', sync),
      () => this.#saveLastMoves(),
    );
  }

  get #props(): TetrisOptions {
    return this.#runtime.config.get().props;
  }

  #sync(): void {
    // Restoring a game changes the runtime, which calls this again.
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
      this.#runtime.autoStart();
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
    const runtime = this.#runtime;
    const isOutdated = slot.isOutdated();
    const isInSeat = runtime.game === this.#savedGame;
    this.#codec.loadOnce();
    if (this.#props.game) {
      // The host keeps a game of its own. The stored one comes back when the host's is gone.
      this.#leave(slot, 'release');
    } else if (isOutdated && isInSeat) {
      // Replacing a suspended game would take the boss screen away.
      if (runtime.view.get().isSuspended && this.#gameInPlay()) return;
      // Another tab has taken this game further, and its score is that tab's to keep.
      runtime.withholdResult();
      this.#leave(slot, 'release');
      if (!this.#restore(slot)) runtime.quit();
    } else {
      if (!isInSeat || !this.#gameInPlay()) this.#leave(slot, isOutdated ? 'release' : 'drop');
      if (this.#isSeatFree()) this.#restore(slot);
    }
    this.#save(slot);
  }

  /** Lets go of the slot's own save. A bot that plays for show never drops a person's game. */
  #leave(slot: Slot, how: 'release' | 'drop'): void {
    if (how === 'drop') slot[this.#runtime.config.get().savesGame ? 'drop' : 'skip']();
    slot.release();
    this.#savedGame = undefined;
  }

  /** A game that is under way, or shows its result, is not taken from the player. */
  #isSeatFree(): boolean {
    const { game, isSuspended } = this.#runtime.view.get();
    if (this.#pendingStart || !game) return true;
    if (isSuspended || !this.#startProps.get(game)) return false;
    return game.getState().piece?.id === 1 || !this.#runtime.config.get().savesGame;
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
    this.#runtime.restore(game);
  }

  #reportUnreadable(slot: Slot, cause: unknown): void {
    if (this.#reportedSlot === slot) return;
    this.#reportedSlot = slot;
    reportFailure(this.#runtime.config.newestProps(), 'gameNotLoaded', cause);
  }

  #save(slot: Slot): void {
    const game = this.#props.game ? undefined : this.#gameInPlay();
    if (game) this.#update(slot, game);
    slot.write(this.#settings());
    this.#savedAt = this.#time();
  }

  /** Call this before the runtime or the slot goes. The settings may already be those of the next. */
  #saveLastMoves(): void {
    const game = this.#gameInPlay();
    if (!this.#slot || !this.#hadKey || !game || game !== this.#savedGame) return;
    this.#update(this.#slot, game);
    this.#slot.write();
  }

  #update(slot: Slot, game: Game): void {
    if (!this.#runtime.config.get().savesGame) return;
    slot.update(saveGame(game), () => setupOf(this.#startProps.get(game) ?? this.#props));
    this.#savedGame = game;
  }

  #gameInPlay(): Game | undefined {
    const { game } = this.#runtime;
    return game && !isOver(game) ? game : undefined;
  }

  #settings(): Choices {
    const { choices, savesMode } = this.#runtime.config.get();
    return savesMode ? choices : { ...choices, mode: undefined };
  }

  #time(): number {
    return this.#runtime.game?.getTime() ?? 0;
  }

  /** The slot that the props name, if any. */
  #openSlot(): Slot | undefined {
    const { persistKey, storage } = this.#props;
    const old = this.#slot;
    const isInSeat = this.#runtime.game === this.#savedGame;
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
    const runtime = this.#runtime;
    const oldKey = this.#slot?.document.key;
    const startsAfresh = !!oldKey && (oldKey !== slot.document.key || this.#hasGameFor(slot));
    const stored = slot.document.read();
    this.#slot = slot;
    this.#savedGame = undefined;
    const { damage } = slot.document;
    if (damage) this.#reportUnreadable(slot, damage.cause);
    if (startsAfresh && !this.#props.game) runtime.quit();
    if (startsAfresh || stored) {
      const { picks, mode, botStyle, soundOn } = stored?.settings ?? NO_CHOICES;
      runtime.config.choose({ picks, mode, botStyle, soundOn });
      slot.acceptSettings(this.#settings());
    }
    return slot;
  }
}
