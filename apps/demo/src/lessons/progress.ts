// Remembers which lessons are solved, as `{ "version": 1, "solved": [id, …] }`.

export const PROGRESS_KEY = 'minofall.demo.lessons';

const VERSION = 1;

export interface Progress {
  readonly solved: ReadonlySet<string>;
  /** False where storage is blocked or full, or holds something that cannot be read. */
  readonly isStored: boolean;
}

interface ProgressStore {
  read(): Progress;
  markSolved(id: string): void;
}

interface Stored {
  readonly version: typeof VERSION;
  readonly solved: readonly string[];
}

function isValid(value: Partial<Stored> | null): value is Stored {
  if (value?.version !== VERSION || !Array.isArray(value.solved)) return false;
  return value.solved.every((id) => typeof id === 'string');
}

/** `getStorage` is a function because a browser that blocks storage throws on any access to it. */
export function openProgress(
  getStorage: () => Pick<Storage, 'getItem' | 'setItem'>,
): ProgressStore {
  /** What storage would not take. It lasts until the page closes. */
  const unstored = new Set<string>();

  function load(): Stored | undefined {
    try {
      const text = getStorage().getItem(PROGRESS_KEY);
      const value = text === null ? { version: VERSION, solved: [] } : JSON.parse(text);
      return isValid(value) ? value : undefined;
    } catch {
      return undefined;
    }
  }

  function read(): Progress {
    const stored = load();
    const solved = new Set([...(stored?.solved ?? []), ...unstored]);
    return { solved, isStored: !!stored && unstored.size === 0 };
  }

  function markSolved(id: string): void {
    unstored.add(id);
    // Read afresh, so that what another tab has solved is kept.
    const stored = load();
    if (!stored) return;
    const solved = [...new Set([...stored.solved, ...unstored])];
    try {
      getStorage().setItem(PROGRESS_KEY, JSON.stringify({ ...stored, solved }));
      unstored.clear();
    } catch {
      // Storage is full. The next lesson that is solved tries again.
    }
  }

  return { read, markSolved };
}
