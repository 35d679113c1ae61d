// Many fumens place no pieces, but draw them on the board in their colours.
import { lockPlaces } from '@minofall/engine';
import { COLUMNS, ROWS, withEmptyTop, withMarks } from '../puzzle';
import { FUMEN_RULES, markOfPiece, type Placement } from './page';

const CELLS_PER_PIECE = 4;

/** Keeps a large drawing that has no answer from holding the page up. */
const MAX_SEARCHES = 2000;

const GREY = { id: 0, name: '', color: 0 };

/**
 * An order in which the coloured pieces can be played onto the grey cells, if one is found.
 * A piece may be drawn in two parts, round a row that is cleared before it comes.
 */
export function findDrawnAnswer(board: readonly string[]): readonly Placement[] | undefined {
  const deadEnds = new Set<string>();
  let searches = 0;

  // A piece turns grey as it is placed, so the colours are what is left to do.
  function solve(rows: readonly string[]): Placement[] | undefined {
    const key = rows.join('');
    if (!/\d/.test(key)) return [];
    if (deadEnds.has(key) || searches > MAX_SEARCHES) return undefined;
    const stack = {
      board: rows.map((row) => [...row].map((mark) => (mark === '#' ? GREY : null))),
    };
    const names = FUMEN_RULES.pieces
      .map(({ name }) => name)
      .filter((name) => key.includes(markOfPiece(name)));
    searches += names.length;
    const choices = names.flatMap((name) =>
      lockPlaces(FUMEN_RULES, stack, name)
        .filter(({ cells }) => cells.every(({ x, y }) => rows[y]?.[x] === markOfPiece(name)))
        .map(({ cells }) => ({ name, cells })),
    );
    // Lower pieces go first, since they seldom block another.
    for (const choice of choices.sort((a, b) => depthOf(b) - depthOf(a))) {
      const left = withMarks(rows, choice.cells, '#').filter((row) => row !== '#'.repeat(COLUMNS));
      const rest = solve(withEmptyTop(left, ROWS));
      if (rest) return [choice, ...rest];
    }
    deadEnds.add(key);
    return undefined;
  }

  const areWholePieces = FUMEN_RULES.pieces.every(
    ({ name }) => (board.join('').split(markOfPiece(name)).length - 1) % CELLS_PER_PIECE === 0,
  );
  return areWholePieces ? solve(withEmptyTop(board, ROWS)) : undefined;
}

function depthOf({ cells }: Placement): number {
  return Math.min(...cells.map(({ y }) => y));
}
