import type { Game } from '@minofall/engine';
import { type Choices, NO_CHOICES } from '../runtime/preferences';
import { StoredDocument, type TetrisStorage } from '../runtime/storage';

/** What is stored under a `persistKey`. */
export interface Saved {
  readonly settings: Choices;
  readonly game?: string | undefined;
  readonly assisted?: boolean | undefined;
}

/** A game, with the text of its save. */
export interface GameCopy {
  readonly game: Game;
  readonly text: string;
  readonly isAssisted: boolean;
}

function isValid({ settings: { picks, mode, soundOn }, game = '' }: Saved): boolean {
  return (
    picks.constructor === Object &&
    [undefined, 'manual', 'auto'].includes(mode) &&
    [undefined, false, true].includes(soundOn) &&
    typeof game === 'string'
  );
}

/**
 * One key in one storage. Other tabs may write there too, so it remembers what it last saw, and
 * never writes over a game that it has not seen.
 */
export class Slot {
  readonly document: StoredDocument<Saved>;
  /** The stored game's text, as this slot last read or wrote it. */
  #seenText: string | undefined;
  /** The same game as it was in this tab at that time. */
  #copy: GameCopy | undefined;
  #settings = JSON.stringify(NO_CHOICES);
  #holdsUnreadableGame = false;

  constructor(storage: TetrisStorage | undefined, key: string) {
    this.document = new StoredDocument(storage, key, isValid);
  }

  /** Whether `game` is the one that is stored here, or that was when this slot last looked. */
  holds(game: Game | null): boolean {
    return game === this.#copy?.game;
  }

  /** What is stored, if its game is not the one that this slot last saw. */
  readNews(): Saved | undefined {
    const saved = this.document.read();
    // The storage has been cleared, so the game has to be written again.
    if (!saved && !this.document.failure) this.see(undefined);
    return saved && saved.game !== this.#seenText ? saved : undefined;
  }

  /** Notes a stored game. One that has no copy in this tab is set aside before it is replaced. */
  see(text: string | undefined, copy?: GameCopy): void {
    this.#seenText = text;
    this.#copy = copy;
    this.#holdsUnreadableGame = text !== undefined && !copy;
  }

  /** Stores a game, or that there is none, unless nothing has changed or another tab has news. */
  writeGame(copy: GameCopy | undefined): void {
    if (this.readNews()) return;
    if (copy?.text === this.#copy?.text && copy?.isAssisted === this.#copy?.isAssisted) {
      // Two new games with one seed have the same text.
      this.#copy = copy;
    } else if (
      this.#write({ game: copy?.text, assisted: copy?.isAssisted }, this.#holdsUnreadableGame)
    ) {
      this.see(copy?.text, copy);
    }
  }

  seeSettings(settings: Choices): void {
    this.#settings = JSON.stringify(settings);
  }

  writeSettings(settings: Choices): void {
    if (JSON.stringify(settings) === this.#settings) return;
    if (this.#write({ settings }, false)) this.seeSettings(settings);
  }

  #write(changes: Partial<Saved>, keepsCopy: boolean): boolean {
    return this.document.write(
      { settings: NO_CHOICES, ...this.document.read(), ...changes },
      keepsCopy,
    );
  }
}
