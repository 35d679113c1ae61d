/** The part of `localStorage` that a game uses. `getItem` must answer at once; either may throw. */
export interface TetrisStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export const DEFAULT_SCORES_KEY = 'minofall.scores';

const FORMAT_VERSION = 1;

/** Stops the search for a free key in a storage that has a text for every key. */
const MAX_COPIES = 1000;

/** Versioned JSON under one key. It never throws, and never destroys what it cannot read. */
export class StoredDocument<T extends object> {
  /** `undefined` means `localStorage`. */
  storage: TetrisStorage | undefined;
  readonly key: string;
  readonly #isValid: (content: T) => boolean;
  #readFailure: ErrorOptions | undefined;
  #writeFailure: ErrorOptions | undefined;
  #isDamaged = false;

  /** `isValid` judges the content of a document that has the right version. */
  constructor(storage: TetrisStorage | undefined, key: string, isValid: (content: T) => boolean) {
    this.storage = storage;
    this.key = key;
    this.#isValid = isValid;
  }

  /** Why the last read or the last write failed, if one did. */
  get failure(): ErrorOptions | undefined {
    return this.#readFailure ?? this.#writeFailure;
  }

  /** Whether storage answered the last read. */
  get isReadable(): boolean {
    return !this.#readFailure;
  }

  /** Set if the last read found a text that it could not use. */
  get damage(): ErrorOptions | undefined {
    if (!this.#isDamaged) return undefined;
    return { cause: new Error(`Minofall: the text under "${this.key}" is unreadable.`) };
  }

  read(): T | undefined {
    try {
      const text = this.#getItem(this.key);
      const content = this.#parse(text);
      this.#isDamaged = !!text && !content;
      this.#readFailure = undefined;
      return content;
    } catch (cause) {
      this.#readFailure = { cause };
      return undefined;
    }
  }

  /** Returns whether the content was stored. `keepsCopy` backs up the text that it replaces. */
  write(content: T, keepsCopy = false): boolean {
    try {
      const text = this.#getItem(this.key);
      const isDamaged = !this.#parse(text);
      if (text && (keepsCopy || isDamaged)) this.#backUp(text);
      this.#setItem(this.key, JSON.stringify({ version: FORMAT_VERSION, ...content }));
      this.#writeFailure = undefined;
    } catch (cause) {
      this.#writeFailure = { cause };
    }
    return !this.#writeFailure;
  }

  #getItem(key: string): string | null {
    // Merely naming `localStorage` throws where it is blocked.
    const text: unknown = (this.storage ?? localStorage).getItem(key) ?? null;
    if (text === null || typeof text === 'string') return text;
    // If this is a promise, its rejection must not reach the page as an unhandled one.
    Promise.resolve(text).catch(() => {});
    throw new TypeError(`Minofall: storage.getItem must return a string or null, but got ${text}.`);
  }

  #setItem(key: string, text: string): void {
    (this.storage ?? localStorage).setItem(key, text);
  }

  /** Throws for a newer format, which must be left as it is. */
  #parse(text: string | null): T | undefined {
    try {
      const { version, ...content } = JSON.parse(text ?? '{}');
      if (version === FORMAT_VERSION) return this.#isValid(content) ? content : undefined;
      if (!(version > FORMAT_VERSION)) return undefined;
    } catch {
      return undefined;
    }
    throw new Error(`Minofall: "${this.key}" was stored by a newer version.`);
  }

  /** Copies the text to the first numbered key that is free or already holds it. */
  #backUp(text: string): void {
    for (let copy = 1; copy <= MAX_COPIES; copy++) {
      const key = `${this.key}.unreadable.${copy}`;
      if ((this.#getItem(key) ?? text) !== text) continue;
      this.#setItem(key, text);
      return;
    }
    throw new Error(`Minofall: there is no free key for a copy of "${this.key}".`);
  }
}
