import { useEffect, useMemo } from 'react';
import { isSameRow } from '../../runtime/scores/rows';
import {
  NO_TABLE,
  type ScoreboardState,
  type Standing,
  type Table,
} from '../../runtime/scores/scoreboard';
import type { TetrisScore } from '../../runtime/scores/source';
import { useConfig, useRuntime, useScene, useStore, useView } from '../scope';

/** The high scores for the kind of game that a root plays. */
export interface TetrisScores extends Standing {
  /** `'loading'` lasts until a `scoreSource` answers. Storage is read just after mounting. */
  readonly status: 'loading' | 'ready' | 'failed';
  /** Best first. Once they have loaded, the player's unsent entries are among them. */
  readonly rows: readonly TetrisScore[];
  /** The player's own best. It is `null` with a `scoreSource`, whose rows are everyone's. */
  readonly best: TetrisScore | null;
  /** The last game's entry, if it was ranked. */
  readonly entry: {
    /** As it was typed. */
    readonly name: string;
    /** Counts from 1. It is `null` while the entry is not among the rows. */
    readonly rank: number | null;
    readonly status: 'naming' | 'saving' | 'saved' | 'failed' | 'refused';
    /** Why the server refused it, in the server's words. */
    readonly reason: string | undefined;
  } | null;
  /** Names the entry. Call it at each keystroke, and closing the tab loses nothing. */
  setName(name: string): void;
  /** Ends the naming, and sends the entry. Leaving the result does so too. */
  submit(): void;
  /** Whether the naming has ended and can begin again. It cannot with a `scoreSource`. */
  readonly canEditName: boolean;
  /** Begins the naming again, so that a name can be corrected. */
  editName(): void;
  /** Tries again to load the table, and to save what has failed. */
  retry(): void;
}

/** The object changes only with its content, since hosts will write effects that depend on it. */
function useEntry(entry: ScoreboardState['entry'], rows: Table['rows']): TetrisScores['entry'] {
  const { row, status, reason } = entry ?? {};
  const name = row?.name ?? '';
  const rank = rows.findIndex((other) => row && isSameRow(other, row)) + 1 || null;
  return useMemo(
    () => (status ? { name, rank, status, reason } : null),
    [name, rank, status, reason],
  );
}

/** Reads the table only if `isWanted`, and after mounting, as a server has no storage. */
export function useScores(isWanted: boolean): TetrisScores & Table {
  const { scoreboard } = useRuntime();
  // `currentTable` reads these too, so a change in any of them must render again.
  useView(({ game }) => game);
  useScene(({ rules }) => rules);
  useScene(({ goal }) => goal);
  useScene(({ limit }) => limit);
  const name = useConfig(() => scoreboard.currentTable());
  const hasSource = useConfig(({ scoreSourceId }) => !!scoreSourceId);
  const state = useStore(scoreboard.state, (all) => all);

  useEffect(() => (isWanted ? scoreboard.watch(name) : undefined), [scoreboard, isWanted, name]);

  const table = isWanted && state.table === name ? state : NO_TABLE;
  const { rows, hasUnsent, hasUnstored } = table;
  const { setName, submit, editName, retry } = scoreboard;
  return {
    status: isWanted ? table.status : 'ready',
    rows,
    best: hasSource ? null : (rows[0] ?? null),
    ...state.standing,
    entry: useEntry(state.entry, rows),
    hasUnsent,
    hasUnstored,
    setName,
    submit,
    canEditName: !!state.entry?.canReopen,
    editName,
    retry,
  };
}

/** The table and the player's entry. With `highScores={false}` there are neither. */
export function useTetrisScores(): TetrisScores {
  // Outside a root, this puts the hook's own name in the error.
  useRuntime('useTetrisScores');
  const { hasUnsent, hasUnstored, ...scores } = useScores(useConfig(({ isRanked }) => isRanked));
  return scores;
}
