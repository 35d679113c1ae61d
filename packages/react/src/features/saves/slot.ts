import { type Game, saveGame } from '@minofall/engine';
import { type Choices, NO_CHOICES } from '../../runtime/config';
import type { CoreOptions } from '../../runtime/options';
import { randomId, type StoredDocument, type TetrisStorage } from '../../runtime/storage';
import { isSameJson } from '../../runtime/values';
import type { StoredFacts } from './decide';
import { setupOf } from './setup';
import { gamesIn, openDocument, type SavedGame, type Stored, toStored } from './stored';

/** The saved game that this tab is playing. */
interface Own {
  readonly game: Game;
  /** As it is to be stored. Until this tab has played on, it is the save that was loaded. */
  readonly saved: SavedGame;
  /** Its text in this tab, which differs from a loaded one in being paused. */
  readonly text: string;
  /** The text that it was loaded from, which storage may show for a while yet. */
  readonly loadedFrom?: string;
  /** Whether storage has shown it. One that does its writing later may not have yet. */
  wasShown: boolean;
}

/** `skip` leaves a game in storage. The next write takes any other out, with a copy for `setAside`. */
type Fate = 'skip' | 'drop' | 'setAside';

/** A seed for each day would otherwise fill the site's storage with games that nobody can open. */
const MAX_OTHERS = 100;

/** One key in one storage, as last read. A write changes only this tab's own game there. */
export class Slot {
  readonly document: StoredDocument<Stored>;
  /** The choices that are taken to be stored. */
  choices = NO_CHOICES;
  readonly #writer = randomId();
  #games: SavedGame[] | undefined;
  #own: Own | undefined;
  /** By id, the games that this tab does not take. Storage may still show a dropped one. */
  readonly #passedOver = new Map<SavedGame['id'], Fate>();
  #hasChanged = false;
  #needsBackup = false;
  #writeFailure: ErrorOptions | undefined;

  constructor(storage: TetrisStorage | undefined, key: string) {
    this.document = openDocument(storage, key);
  }

  /** Why the last read or the last write failed, if one did. */
  get failure(): ErrorOptions | undefined {
    return this.document.readFailure ?? this.#writeFailure;
  }

  /** The game that this tab's save was made from or loaded into. */
  get game(): Game | undefined {
    return this.#own?.game;
  }

  get ownSave(): StoredFacts['ownSave'] {
    if (!this.#own) return 'none';
    const { wasShown, loadedFrom } = this.#own;
    const shown = this.#games?.find(this.#isOwn);
    if (!shown) return this.#games && wasShown ? 'outdated' : 'current';
    return shown.writer === this.#writer || shown.game === loadedFrom ? 'current' : 'outdated';
  }

  /** The games of other tabs and other props, newest first. */
  get others(): SavedGame[] {
    const isKept = ({ id }: SavedGame): boolean => (this.#passedOver.get(id) ?? 'skip') === 'skip';
    return this.#games?.filter((saved) => !this.#isOwn(saved) && isKept(saved)) ?? [];
  }

  read(): Stored | undefined {
    const stored = this.document.read();
    this.#games = stored && gamesIn(stored);
    if (this.#own && this.#games?.some(this.#isOwn)) this.#own.wasShown = true;
    return stored;
  }

  /** Moves on to `storage` if that is only a new object for the same data. Returns whether it is. */
  switchIfSameData(storage: TetrisStorage | undefined): boolean {
    if (storage === this.document.storage) return true;
    const other = openDocument(storage, this.document.key);
    const [there, here] = [other.read(), this.document.read()];
    const isSameData =
      (isSameJson(there, here) && !other.readFailure === !this.document.readFailure) ||
      // An object that wraps React's state has what was last written, while the old one has not.
      there?.writer === this.#writer ||
      (!!there?.game && there.game === this.#own?.loadedFrom);
    if (isSameData) this.document.storage = storage;
    return isSameData;
  }

  /** The other games that are of these props, or have no `setup` to tell by. */
  gamesFor(props: CoreOptions): SavedGame[] {
    const untried = this.others.filter(({ id }) => !this.#passedOver.has(id));
    const wanted = setupOf(props);
    return untried.filter(({ setup }) => (setup ?? wanted) === wanted);
  }

  /** Takes a stored game as this tab's own. */
  take(loaded: SavedGame, game: Game, props: CoreOptions): void {
    const saved = { ...loaded, setup: setupOf(props) };
    this.#own = { game, saved, text: saveGame(game), loadedFrom: saved.game, wasShown: true };
  }

  /** Lets go of this tab's game. With no `fate`, it stays in storage and can be taken again. */
  release(fate?: Fate): void {
    if (this.#own && fate) this.passOver(this.#own.saved, fate);
    this.#own = undefined;
  }

  passOver({ id }: SavedGame, fate: Fate): void {
    this.#passedOver.set(id, fate);
    this.#hasChanged ||= fate !== 'skip';
    this.#needsBackup ||= fate === 'setAside';
  }

  /** Notes how this tab's game stands. `props` are those that it was started with. */
  update(game: Game, props: CoreOptions): void {
    const text = saveGame(game);
    if (text === this.#own?.text) return;
    const { id, setup } = this.#own?.saved ?? { id: randomId(), setup: setupOf(props) };
    const saved = { id, setup, writer: this.#writer, game: text };
    this.#own = { wasShown: false, ...this.#own, game, saved, text };
    this.#hasChanged = true;
  }

  /** Stores what has changed, if anything has. `onDone` is called when that has worked or failed. */
  write(choices: Choices, onDone: () => void): void {
    if (!this.#hasChanged && isSameJson(choices, this.choices)) return;
    if (this.ownSave === 'outdated') return;
    const others = this.others.slice(0, MAX_OTHERS);
    const stored = { writer: this.#writer, ...this.#own?.saved, settings: toStored(choices) };
    const keepsCopy = this.#needsBackup;
    this.choices = choices;
    this.#hasChanged = false;
    const settle = (failure?: ErrorOptions): void => {
      this.#writeFailure = failure;
      if (failure) this.#hasChanged = true;
      else if (keepsCopy) this.#needsBackup = false;
      onDone();
    };
    this.document.write({ ...stored, ...(others.length > 0 && { others }) }, settle, keepsCopy);
    // From the moment that storage shows the game, its absence means that another tab ended it.
    if (this.#own?.wasShown === false) this.read();
  }

  readonly #isOwn = ({ id }: SavedGame): boolean => !!this.#own && id === this.#own.saved.id;
}
