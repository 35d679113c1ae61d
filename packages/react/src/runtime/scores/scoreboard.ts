// What the parts know of the high scores. The feature `scores` does the work.
import type { Cleanup } from '../dom';
import type { ReadonlyStore } from '../store';
import type { TetrisScore } from './source';

export interface Table {
  readonly status: 'loading' | 'ready' | 'failed';
  readonly rows: readonly TetrisScore[];
  /** Whether a result has failed to get to the server. */
  readonly hasUnsent: boolean;
  /** Whether a result is only in memory, and would be lost with the page. */
  readonly hasUnstored: boolean;
}

/** How far an entry has got. */
export interface Progress {
  readonly status: 'naming' | 'saving' | 'saved' | 'failed' | 'refused';
  /** Why a server refused it. It may be empty. */
  readonly reason?: string | undefined;
}

/** How the last game compares with the player's best before it. A server's rows are everyone's. */
export interface Standing {
  /** The best row before the last game. It is `null` in a first game, and with a `scoreSource`. */
  readonly previousBest: TetrisScore | null;
  /**
   * By how many points or milliseconds the last game beat it: negative if it fell short. It is
   * `null` without a previous best, and for a game that is not ranked.
   */
  readonly margin: number | null;
}

export const NO_STANDING: Standing = { previousBest: null, margin: null };

export interface ScoreboardState extends Table {
  readonly standing: Standing;
  /** The name of the table that the rows are from. It is empty while none is on screen. */
  readonly table: string;
  /** The row that the last game earned, with its name as it is being typed. */
  readonly entry: (Progress & { readonly row: TetrisScore; readonly canReopen: boolean }) | null;
}

export interface Scoreboard {
  readonly state: ReadonlyStore<ScoreboardState>;
  /** Names the table of the game in play, or of the next one. */
  currentTable(): string;
  /** Keeps `state` filled with this table, until the cleanup. */
  watch(table: string): Cleanup;
  /** Shows the name that was last confirmed for the same source, unless the entry has one. */
  offerName(): void;
  setName(name: string): void;
  /** Submits the entry, and keeps its name to offer next time. */
  confirmName(): void;
  submit(): void;
  editName(): void;
  retry(): void;
}

export const NO_TABLE: Table = {
  status: 'loading',
  rows: [],
  hasUnsent: false,
  hasUnstored: false,
};

export const isNaming = ({ entry }: ScoreboardState): boolean => entry?.status === 'naming';

function createEmptyScoreboard(): Scoreboard {
  const nothing = (): void => {};
  const initial: ScoreboardState = {
    ...NO_TABLE,
    status: 'ready',
    table: '',
    entry: null,
    standing: NO_STANDING,
  };
  return {
    // It never changes, and all roots share it. A list of listeners would keep each of them alive.
    state: { initial, get: () => initial, subscribe: () => nothing },
    currentTable: () => '',
    watch: () => nothing,
    ...{ offerName: nothing, setName: nothing, confirmName: nothing },
    ...{ submit: nothing, editName: nothing, retry: nothing },
  };
}

/** Stands in where the feature is left out, so that the screens need not ask for it. */
export const NO_SCOREBOARD = /* @__PURE__ */ createEmptyScoreboard();
