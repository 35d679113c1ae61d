/** The part of `localStorage` that a game uses. Any of it may throw. */
export interface TetrisStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

const FORMAT_VERSION = 1;

/** Versioned JSON under one key. It never throws, and never destroys what it cannot read. */
export interface StoredDocument<T> {
  read(): T | undefined;
  /** Tells whether the content was stored. `keepsCopy` sets aside what it replaces. */
  write(content: T, keepsCopy?: boolean): boolean;
}

/** `isValid` judges the content of a document that has the right version. */
export function openDocument<T extends object>(
  given: TetrisStorage | undefined,
  key: string,
  isValid: (content: T) => boolean,
): StoredDocument<T> {
  // Merely naming `localStorage` throws where it is blocked.
  const storage = (): TetrisStorage => given ?? localStorage;

  function parse(text: string): T | 'newer' | undefined {
    try {
      const { version, ...content } = JSON.parse(text);
      if (version > FORMAT_VERSION) return 'newer';
      return version === FORMAT_VERSION && isValid(content) ? content : undefined;
    } catch {
      return undefined;
    }
  }

  function setAside(text: string): void {
    const keyOf = (copy: number): string => `${key}.unreadable.${copy}`;
    let copy = 1;
    while ((storage().getItem(keyOf(copy)) ?? text) !== text) copy++;
    storage().setItem(keyOf(copy), text);
  }

  return {
    read() {
      try {
        const content = parse(storage().getItem(key) ?? '');
        return content === 'newer' ? undefined : content;
      } catch {
        return undefined;
      }
    },
    write(content, keepsCopy) {
      try {
        const text = storage().getItem(key);
        const present = text && parse(text);
        if (present === 'newer') return false;
        if (text && (keepsCopy || !present)) setAside(text);
        storage().setItem(key, JSON.stringify({ version: FORMAT_VERSION, ...content }));
        return true;
      } catch {
        return false;
      }
    },
  };
}
