// The rows that a game starts with, as the option `board` draws them.
import { freeze } from '../core/freeze';
import { reject } from '../core/options';
import type { Block } from '../pieces/block';
import type { RuleSet } from '../rules/rule-set';
import { type Layer, makeLayer, STARTING_BLOCK } from './stack';

/** The cell that a character stands for: `null` if it is empty, and `undefined` if it is no mark. */
export function cellOfMark(mark: string, { pieces }: RuleSet): Block | null | undefined {
  if (mark === '.') return null;
  if (mark === '#') return STARTING_BLOCK;
  const index = pieces.findIndex(({ name }) => name === mark);
  if (index >= 0) return freeze({ ...STARTING_BLOCK, name: mark, color: index + 1 });
  return /^[1-9]$/.test(mark) ? freeze({ ...STARTING_BLOCK, color: Number(mark) }) : undefined;
}

export function checkBoard(board: readonly string[], rules: RuleSet): void {
  const { width, height } = rules;
  if (!Array.isArray(board) || board.length > height) {
    reject('board', board, `a list of at most ${height} rows`);
  }
  const isMark = (mark: string): boolean => cellOfMark(mark, rules) !== undefined;
  for (const [index, row] of board.entries()) {
    if (typeof row !== 'string' || row.length !== width || !row.split('').every(isMark)) {
      const allowed = 'each ".", "#", a colour from 1 to 9, or the name of a piece';
      reject(`board[${index}]`, row, `${width} characters, ${allowed}`);
    }
  }
}

/** From the floor up. */
export function startingLayers(board: readonly string[], rules: RuleSet): Layer[] {
  const rows = board.map((row) => row.split('').map((mark) => cellOfMark(mark, rules) ?? null));
  return rows.map(makeLayer).reverse();
}
