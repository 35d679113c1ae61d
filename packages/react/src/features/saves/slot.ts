import { type Choices, NO_CHOICES } from '../../runtime/config';
import { randomId } from '../../runtime/random-id';
import type { StoredDocument, TetrisStorage } from '../../runtime/storage';
import { isSameJson } from '../../runtime/values';
import { gamesIn, openDocument, type SavedGame, type Stored } from './stored';

/** The saved game that this tab is playing. */
interface Own {
  /** As it is to be stored. Until this tab has played on, it is the save that was loaded. */
  readonly saved: SavedGame;
  /** Its text in this tab, which differs from a loaded one in being paused. */
  readonly text: string;
  /** The text that it was loaded from, which storage may show for a while yet. */
  readonly loadedFrom?: string;
  /** Whether storage has shown it. One that does its writing later may not have yet. */
  wasShown: boolean;
}

/** A seed for each day would otherwise fill the site's storage with games that nobody can open. */
const MAX_OTHERS = 100;

/**
 * One key in one storage. Other tabs and other setups keep their games there too, and a write
 * changes only this tab's own.
 */
export class Slot {
  readonly document: StoredDocument<Stored>;
  readonly #writer = randomId();
  readonly #onWritten: () => void;
  #own: Own | undefined;
  /** The ids of games that are done with. A storage that writes late may still show them. */
  readonly #dropped = new Set<SavedGame['id']>();
  /** The ids of games that stay in storage, but that this tab does not take. */
  readonly #skipped = new Set<SavedGame['id']>();
  #settings = NO_CHOICES;
  /** Only a change is written. */
  #hasChanged = false;
  #needsBackup = false;
  #writeFailure: ErrorOptions | undefined;

  /** `onWritten` is called when a write has worked or failed. */
  constructor(storage: TetrisStorage | undefined, key: string, onWritten: () => void) {
    this.document = openDocument(storage, key);
    this.#onWritten = onWritten;
  }

  /** Why the last read or the last write failed, if one did. */
  get failure(): ErrorOptions | undefined {
    return this.document.readFailure ?? this.#writeFailure;
  }

  /** Moves on to `storage` if that is only a new object for the same data. Returns whether it is. */
  switchIfSameData(storage: TetrisStorage | undefined): boolean {
    if (storage === this.document.storage) return true;
    const other = openDocument(storage, this.document.key);
    const there = other.read();
    const isEqual =
      isSameJson(there, this.document.read()) && !other.readFailure === !this.document.readFailure;
    // An object that wraps React's state has what was last written, while the old one has not.
    const isSameData =
      isEqual ||
      there?.writer === this.#writer ||
      (!!there?.game && there.game === this.#own?.loadedFrom);
    if (isSameData) this.document.storage = storage;
    return isSameData;
  }

  /** Whether another tab has taken this tab's game further, or has ended it. */
  isOutdated(): boolean {
    const stored = this.document.read();
    const own = this.#own;
    if (!own || !stored) return false;
    const shown = gamesIn(stored).find(({ id }) => id === own.saved.id);
    if (!shown) return own.wasShown;
    own.wasShown = true;
    return shown.writer !== this.#writer && shown.game !== own.loadedFrom;
  }

  /** The newest other game that has this setup, or has none stored. */
  find(setup: string): SavedGame | undefined {
    return this.#others().find(
      (saved) => (saved.setup ?? setup) === setup && !this.#skipped.has(saved.id),
    );
  }

  /** Takes a stored game as this tab's own. `text` is how this tab would save it now. */
  take(saved: SavedGame, setup: string, text: string): void {
    this.#own = { saved: { ...saved, setup }, text, loadedFrom: saved.game, wasShown: true };
  }

  /** Leaves this tab's game in storage, from where it can be taken again. */
  release(): void {
    this.#own = undefined;
  }

  /** Leaves a game in storage, for other props or a later visit. */
  skip(saved = this.#own?.saved): void {
    if (saved) this.#skipped.add(saved.id);
  }

  /** Has the next write take a game out. */
  drop(saved = this.#own?.saved): void {
    if (!saved) return;
    this.#dropped.add(saved.id);
    this.#hasChanged = true;
  }

  /** Has the next write take a game out, after backing it up. */
  setAside(saved: SavedGame): void {
    this.drop(saved);
    this.#needsBackup = true;
  }

  /** Takes these as the settings that are stored. */
  acceptSettings(settings: Choices): void {
    this.#settings = settings;
  }

  /** Notes the newest text of this tab's game. `setup` is asked for only if the game is new. */
  update(game: string, setup: () => string): void {
    if (game === this.#own?.text) return;
    const before = this.#own?.saved ?? { id: randomId(), setup: setup() };
    const saved = { id: before.id, setup: before.setup, writer: this.#writer, game };
    this.#own = { wasShown: false, ...this.#own, saved, text: game };
    this.#hasChanged = true;
  }

  /** Stores what has changed. */
  write(settings = this.#settings): void {
    if (!this.#hasChanged && isSameJson(settings, this.#settings)) return;
    if (this.isOutdated()) return;
    const others = this.#others().slice(0, MAX_OTHERS);
    const stored = { writer: this.#writer, ...this.#own?.saved, settings };
    const keepsCopy = this.#needsBackup;
    this.#settings = settings;
    this.#hasChanged = false;
    const onDone = (failure?: ErrorOptions): void => {
      this.#writeFailure = failure;
      if (failure) this.#hasChanged = true;
      else if (keepsCopy) this.#needsBackup = false;
      this.#onWritten();
    };
    this.document.write({ ...stored, ...(others.length > 0 && { others }) }, onDone, keepsCopy);
    // From the moment that storage shows the game, its absence means that another tab ended it.
    if (this.#own?.wasShown === false) this.isOutdated();
  }

  #others(): SavedGame[] {
    const stored = this.document.read();
    const isOwn = ({ id }: SavedGame): boolean => !!this.#own && id === this.#own.saved.id;
    return (stored ? gamesIn(stored) : []).filter(
      (saved) => !isOwn(saved) && !this.#dropped.has(saved.id),
    );
  }
}
