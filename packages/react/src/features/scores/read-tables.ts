import type { GameSettings, RuleOptions } from '@minofall/engine';
import { withRows } from '../../runtime/scores/rows';
import type { TetrisScore } from '../../runtime/scores/source';
import type { ScoresOptions } from './options';
import { openBook } from './score-book';

type Traits = Pick<GameSettings, 'pace' | 'gravity' | 'board' | 'queue' | 'goal' | 'limit'>;

/** A stored table of high scores, with the kind of game that it ranks. */
export interface TetrisScoreTable extends Traits {
  /** The rule set's id, and its options but for the starting level. */
  readonly rules: { readonly id: string; readonly options: RuleOptions };
  /** Best first, and never empty. */
  readonly rows: readonly TetrisScore[];
}

/** One ` name=JSON` of a table's name. The JSON has spaces only inside its strings. */
const PAIR = / ([^\s=]+)=((?:"(?:\\.|[^"\\])*"|[^\s"])+)/g;

/** The reverse of `tableName`. It gives `undefined` for a name that no game wrote. */
function kindOf(name: string): Omit<TetrisScoreTable, 'rows'> | undefined {
  try {
    const pairs = Array.from(name.matchAll(PAIR), ([, key, json = '']) => [key, JSON.parse(json)]);
    const { pace, gravity, board, queue, goal, limit, ...own } = Object.fromEntries(pairs);
    if (!(pace > 0 && Array.isArray(board) && Array.isArray(queue))) return undefined;
    const options = Object.entries(own).map(([key, value]) => [key.replace(/^rules\./, ''), value]);
    const rules = { id: name.replace(PAIR, ''), options: Object.fromEntries(options) };
    return { rules, pace, gravity, board, queue, ...(goal && { goal }), ...(limit && { limit }) };
  } catch {
    return undefined;
  }
}

/** Every table that has scores in storage. What is blocked or unreadable gives none. */
export function readTetrisScores(
  where: Pick<ScoresOptions, 'storage' | 'scoresKey'> = {},
): TetrisScoreTable[] {
  return Object.entries(openBook(where).read().tables).flatMap(([name, rows]) => {
    const kind = kindOf(name);
    return kind && rows.length ? { ...kind, rows: withRows([], rows) } : [];
  });
}
