import { isPromiseLike } from './values';

/** The part of `localStorage` that a game uses. */
export interface TetrisStorage {
  /** It must answer at once, or throw. */
  getItem(key: string): string | null;
  /** It may throw, or return a promise that rejects. */
  setItem(key: string, value: string): void;
}

export const DEFAULT_SCORES_KEY = 'minofall.scores';
export const SETTINGS_KEY = 'minofall.settings';

const FORMAT_VERSION = 1;

/** Stops the search for a free key in a storage that has a text for every key. */
const MAX_COPIES = 1000;

/** How to read content that has the right version. Either function may throw for nonsense. */
export interface Schema<T> {
  isValid(content: T): boolean;
  /** The usable parts of content that is not valid, so that one bad part costs no other. */
  salvage?(content: T): T;
}

/** An id for something that is stored. `crypto.randomUUID` is missing on pages without HTTPS. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** Gives `undefined` in place of an error. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Versioned JSON under one key. It never throws, and never destroys what it cannot read. */
export class StoredDocument<T extends object> {
  /** `undefined` means `localStorage`. */
  storage: TetrisStorage | undefined;
  readonly key: string;
  /** Why the last read failed, if it did. */
  readFailure: ErrorOptions | undefined;
  /** Set if the last read found a text that it could not use whole. */
  damage: ErrorOptions | undefined;
  readonly #schema: Schema<T>;

  constructor(storage: TetrisStorage | undefined, key: string, schema: Schema<T>) {
    this.storage = storage;
    this.key = key;
    this.#schema = schema;
  }

  read(): T | undefined {
    try {
      const { content, isDamaged } = this.#parse(this.#getItem(this.key));
      const message = `Minofall: the text under "${this.key}" is unreadable.`;
      this.damage = isDamaged ? { cause: new Error(message) } : undefined;
      this.readFailure = undefined;
      return content;
    } catch (cause) {
      this.readFailure = { cause };
      return undefined;
    }
  }

  /**
   * `onDone` gets the failure, if any. It is called at once, unless the storage returns a promise.
   * `keepsCopy` backs up the text that is replaced.
   */
  write(content: T, onDone: (failure?: ErrorOptions) => void, keepsCopy = false): void {
    const store = (): unknown =>
      this.#setItem(this.key, JSON.stringify({ version: FORMAT_VERSION, ...content }));
    let result: unknown;
    try {
      const old = this.#getItem(this.key);
      const needsCopy = old && (this.#parse(old).isDamaged || keepsCopy);
      const copying = needsCopy && this.#setItem(this.#keyForCopy(old), old);
      result = isPromiseLike(copying) ? copying.then(store) : store();
    } catch (cause) {
      onDone({ cause });
      return;
    }
    if (!isPromiseLike(result)) onDone();
    else
      result.then(
        () => onDone(),
        (cause) => onDone({ cause }),
      );
  }

  #getItem(key: string): string | null {
    // Merely naming `localStorage` throws where it is blocked.
    const text: unknown = (this.storage ?? localStorage).getItem(key) ?? null;
    if (text === null || typeof text === 'string') return text;
    // If this is a promise, its rejection must not reach the page as an unhandled one.
    Promise.resolve(text).catch(() => {});
    throw new TypeError(`Minofall: storage.getItem must return a string or null, but got ${text}.`);
  }

  #setItem(key: string, text: string): unknown {
    return (this.storage ?? localStorage).setItem(key, text);
  }

  /** Throws for a newer format, which must be left as it is. */
  #parse(text: string | null): { content: T | undefined; isDamaged: boolean } {
    const { version, ...content } = attempt(() => JSON.parse(text ?? '')) ?? {};
    if (version > FORMAT_VERSION) {
      throw new Error(`Minofall: "${this.key}" was stored by a newer version.`);
    }
    if (version !== FORMAT_VERSION) return { content: undefined, isDamaged: !!text };
    if (attempt(() => this.#schema.isValid(content))) return { content, isDamaged: false };
    return { content: attempt(() => this.#schema.salvage?.(content)), isDamaged: true };
  }

  /** The first numbered key that is free or already holds the text. */
  #keyForCopy(text: string): string {
    for (let copy = 1; copy <= MAX_COPIES; copy++) {
      const key = `${this.key}.unreadable.${copy}`;
      if ((this.#getItem(key) ?? text) === text) return key;
    }
    throw new Error(`Minofall: there is no free key for a copy of "${this.key}".`);
  }
}
