// Turns a fumen's pages into a puzzle. This is loaded on demand, with its library.
import { decoder, type Field, type Page } from 'tetris-fumen';
import { COLUMNS, MAX_PIECES, type PuzzleGoal, ROWS, withoutEmptyTop } from '../puzzle';
import { failure, type ReadResult } from '../read-result';

const CELLS_PER_PIECE = 4;

// The held piece, the current one, and those to come.
const QUIZ = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)(?:;|$)/;

/** Leaves out the row under the floor, where a fumen keeps garbage that is yet to rise. */
function rowsOf(field: Field): readonly string[] {
  const text = field.str({ garbage: false }).replace(/\w/g, (cell) => (cell === '_' ? '.' : '#'));
  return withoutEmptyTop(text.split('\n'));
}

function cellsIn(rows: readonly string[]): number {
  return rows.join('').replaceAll('.', '').length;
}

/** With hold, a piece that is held already plays just like one at the front of the queue. */
function quizOf({ comment }: Page): string[] {
  const [, ...parts] = QUIZ.exec(comment.replace(/\s/g, '').toUpperCase()) ?? [];
  return [...parts.join('')];
}

/** The pages from `first` that play on one board, before it is redrawn, raised or mirrored. */
function pagesOnOneBoard(pages: readonly Page[], first: Page): readonly Page[] {
  const rest = pages.slice(first.index);
  const end = rest.findIndex((page, index) => {
    const before = rest[index - 1]?.flags;
    return before && (page.refs.field === undefined || before.rise || before.mirror);
  });
  return end < 0 ? rest : rest.slice(0, end);
}

/** The pages that place a piece. One that does not lock only shows a move, unless it is the last. */
function placementsIn(pages: readonly Page[]): Page[] {
  return pages.filter((page) => page.operation && (page.flags.lock || page === pages.at(-1)));
}

/** What the fumen's own placements achieve, if they clear anything. */
function goalAchieved(board: readonly string[], placed: readonly Page[]): PuzzleGoal | undefined {
  const last = placed.at(-1);
  if (!last) return undefined;
  const { field } = last;
  field.fill(last.operation);
  field.clearLine();
  const left = cellsIn(rowsOf(field));
  if (left === 0) return { kind: 'empty' };
  const amount = Math.floor((cellsIn(board) + CELLS_PER_PIECE * placed.length - left) / COLUMNS);
  return amount > 0 ? { kind: 'lines', amount } : undefined;
}

/** Guesses an empty board if the stack and the pieces, or all but one, make whole rows. Else one row. */
function goalGuessed(board: readonly string[], pieces: number): PuzzleGoal {
  const addsUp = [pieces, pieces - 1].some((used) => {
    const cells = cellsIn(board) + CELLS_PER_PIECE * used;
    return used > 0 && cells % COLUMNS === 0 && cells >= COLUMNS * board.length;
  });
  return addsUp ? { kind: 'empty' } : { kind: 'lines', amount: 1 };
}

function readPages(pages: readonly Page[]): ReadResult {
  const first =
    pages.find((page) => page.operation || quizOf(page).length) ??
    pages.find((page) => rowsOf(page.field).length);
  if (!first) return failure('noPuzzle', 'The fumen is blank: it has no cells and no pieces.');
  const board = rowsOf(first.field);
  if (board.length > ROWS) {
    const message = `The fumen’s stack is ${board.length} rows high, over the limit of ${ROWS}.`;
    return failure('tooLarge', message);
  }
  const placed = placementsIn(pagesOnOneBoard(pages, first));
  const quiz = quizOf(first);
  const queue = quiz.length ? quiz : placed.map((page) => page.mino().type);
  const count = Math.max(queue.length, placed.length);
  if (count > MAX_PIECES) {
    return failure('tooLarge', `The fumen has ${count} pieces, over the limit of ${MAX_PIECES}.`);
  }
  const misplaced = placed.find((page) => !page.field.canFill(page.operation));
  if (misplaced) {
    const where = `page ${misplaced.index + 1}`;
    return failure('damaged', `The fumen’s piece on ${where} overlaps the stack or a wall.`);
  }
  const goal =
    goalAchieved(board, placed.slice(0, queue.length)) ?? goalGuessed(board, queue.length);
  return { ok: true, puzzle: { rules: 'modern', board, queue, goal } };
}

/** Takes a clean code from `findFumen`. Never throws. */
export function puzzleOfFumen(code: string): ReadResult {
  try {
    return readPages(decoder.decode(code));
  } catch {
    // The library throws on a cell that has no colour, and says no more.
    return failure('damaged', 'The fumen is damaged: its board cannot be read.');
  }
}
