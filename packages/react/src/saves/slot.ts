import { BOT_STYLES } from '../runtime/bot-style';
import { type Choices, NO_CHOICES } from '../runtime/preferences';
import { StoredDocument, type TetrisStorage } from '../runtime/storage';

/** The text of a save, or no game at all. */
export interface SavedGame {
  readonly game?: string | undefined;
  readonly assisted?: boolean | undefined;
}

/** What is stored under a `persistKey`. */
export interface Saved extends SavedGame {
  readonly settings: Choices;
}

/** How many writes a storage may be behind with. */
const MAX_PENDING_WRITES = 16;

const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

function isValid({ settings: { picks, mode, botStyle, soundOn }, game = '' }: Saved): boolean {
  return (
    picks.constructor === Object &&
    [undefined, 'manual', 'auto'].includes(mode) &&
    [undefined, ...BOT_STYLES].includes(botStyle) &&
    [undefined, false, true].includes(soundOn) &&
    typeof game === 'string'
  );
}

/**
 * One key in one storage. Other tabs may write there too, so it tells their saves from its own,
 * and never writes over such a foreign save until it has accepted it.
 */
export class Slot {
  readonly document: StoredDocument<Saved>;
  /** The saves that this tab wrote or accepted, oldest first. Storage may still show any of them. */
  #ownSaves: SavedGame[] = [{}];
  /** This tab's game and settings when they were last stored. Only a change is written. */
  #lastGame: SavedGame = {};
  #lastSettings = NO_CHOICES;
  /** Whether the stored game is unreadable, and must be backed up before it is replaced. */
  #needsBackup = false;
  #hasForeignSave = false;

  constructor(storage: TetrisStorage | undefined, key: string) {
    this.document = new StoredDocument(storage, key, isValid);
  }

  /** Whether the last read found a foreign save. */
  get hasForeignSave(): boolean {
    return this.#hasForeignSave;
  }

  /** Moves on to `storage` if that is only a new object for the same data. Returns whether it is. */
  switchIfSameData(storage: TetrisStorage | undefined): boolean {
    if (storage === this.document.storage) return true;
    const other = new StoredDocument(storage, this.document.key, isValid);
    const there = other.read();
    const isEqual =
      isSame(there, this.document.read()) && other.isReadable === this.document.isReadable;
    // An object that wraps React's state has what was last written, while the old one has not.
    const isSameData =
      isEqual || (!!there?.game && this.#ownSaves.some((own) => own.game === there.game));
    if (isSameData) this.document.storage = storage;
    return isSameData;
  }

  /** What is stored, if another tab or an earlier visit stored it. */
  readForeign(): Saved | undefined {
    const saved = this.document.read();
    const index = saved ? this.#ownSaves.findIndex((own) => own.game === saved.game) : 0;
    // Storage never goes back to the saves before the one that it shows.
    if (index > 0) this.#ownSaves.splice(0, index);
    this.#hasForeignSave = index < 0;
    return this.#hasForeignSave ? saved : undefined;
  }

  /** Takes a stored game as this tab's own. `loaded` is how this tab would save it now. */
  accept({ game, assisted }: SavedGame, loaded: SavedGame): void {
    this.#ownSaves = [{ game, assisted }];
    this.#lastGame = loaded;
    this.#needsBackup = false;
  }

  /** Lets a game that cannot be loaded be replaced, once it has been backed up. */
  acceptUnreadable(saved: SavedGame): void {
    this.accept(saved, {});
    this.#needsBackup = true;
  }

  acceptSettings(settings: Choices): void {
    this.#lastSettings = settings;
  }

  /** Stores what has changed. What is left out stays as it is, and so does a foreign save. */
  write({
    settings = this.#lastSettings,
    game,
  }: {
    settings?: Choices;
    game?: SavedGame | undefined;
  }): void {
    const foreign = this.readForeign();
    const isNewGame = !!game && !foreign && !isSame(game, this.#lastGame);
    if (!isNewGame && isSame(settings, this.#lastSettings)) return;
    const kept = isNewGame ? game : (foreign ?? this.#ownSaves.at(-1));
    if (!this.document.write({ ...kept, settings }, isNewGame && this.#needsBackup)) return;
    this.acceptSettings(settings);
    if (!isNewGame) return;

    const earlier = this.#ownSaves;
    this.accept(game, game);
    // A storage may do its writing later, and show an earlier save until then.
    if (this.document.read()?.game !== game.game) {
      this.#ownSaves = [...earlier, game].slice(-MAX_PENDING_WRITES);
    }
  }
}
