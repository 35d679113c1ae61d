import { faultOf } from '../faults';
import {
  COLUMNS,
  MAX_PIECES,
  type Puzzle,
  ROWS,
  stackOf,
  withEmptyTop,
  withMarks,
  withoutEmptyTop,
} from '../puzzle';
import { cleanTitle } from '../title';
import { findDrawnAnswer } from './drawn-answer';
import { follow, type SolvedPuzzle } from './follow';
import { type FumenPage, type Placement, quizOf, wordsOf } from './page';

export type PagePuzzle =
  | (SolvedPuzzle & {
      readonly ok: true;
      /** Where the goal comes from, in a sentence or two. */
      readonly note: string;
    })
  | {
      readonly ok: false;
      readonly note: string;
      /** What the editor can take of the page, if it fits. */
      readonly puzzle?: Puzzle;
    };

type PagePlacement = Placement & { readonly pageNumber: number };

const CUT_SHORT = `A puzzle has ${MAX_PIECES} pieces at most, so play on from a later page.`;

function keyOf(board: readonly string[]): string {
  return stackOf(board).join('');
}

function boardAfter(board: readonly string[], { cells }: Placement): readonly string[] {
  return withMarks(board, cells, '#').filter((row) => row.includes('.'));
}

/** The pieces from a page on, until the board is redrawn, raised or mirrored. */
function placementsFrom(pages: readonly FumenPage[], first: FumenPage): PagePlacement[] {
  const placements: PagePlacement[] = [];
  let { board } = first;
  for (const [index, page] of [...pages.entries()].slice(pages.indexOf(first))) {
    if (keyOf(page.board) !== keyOf(board) || placements.length > MAX_PIECES) break;
    const next = pages[index + 1];
    // A piece that does not lock is on its way, unless this is the last that is seen of its board.
    const isPlaced = page.locks || !next || keyOf(next.board) !== keyOf(board);
    if (!page.piece || !isPlaced) continue;
    placements.push({ ...page.piece, pageNumber: index + 1 });
    board = boardAfter(board, page.piece);
  }
  return placements;
}

function whyUnplayable(pages: readonly FumenPage[], { cells, pageNumber }: PagePlacement): string {
  const rows = withEmptyTop(pages[pageNumber - 1]?.board ?? [], ROWS);
  const isSolid = (x: number, y: number) =>
    x < 0 || x >= COLUMNS || (y >= 0 && rows[y]?.[x] !== '.');
  const piece = `The piece on page ${pageNumber}`;
  if (cells.some(({ x, y }) => isSolid(x, y))) return `${piece} is drawn over the stack or a wall.`;
  if (!cells.some(({ x, y }) => isSolid(x, y + 1))) return `${piece} hangs in the air.`;
  if (cells.some(({ y }) => y < 0)) return `${piece} sticks out of a well of ${ROWS} rows.`;
  return `${piece} cannot be steered to its place.`;
}

function withQueue(start: Puzzle, names: readonly string[]): Puzzle {
  return { ...start, queue: names.slice(0, MAX_PIECES) };
}

function namesOf(placements: readonly Placement[]): string[] {
  return placements.map(({ name }) => name);
}

/** Plays the pages' own pieces, in the order of the quiz if it allows as many of them. */
function fromPlacements(
  pages: readonly FumenPage[],
  placements: readonly PagePlacement[],
  start: Puzzle,
): PagePuzzle {
  const draft = withQueue(start, namesOf(placements));
  const fault = faultOf(draft);
  if (fault) return { ok: false, note: fault, puzzle: draft };
  const { puzzle, solution } = follow(draft, placements);
  const stuck = placements[solution.length];
  const whyItEnds =
    stuck && (solution.length < MAX_PIECES ? whyUnplayable(pages, stuck) : CUT_SHORT);
  const last = placements[solution.length - 1];
  if (!last) return { ok: false, note: whyItEnds ?? '', puzzle: draft };
  const note =
    `The goal is what the fumen has done by page ${last.pageNumber}. ${whyItEnds ?? ''}`.trim();
  const played = placements.slice(0, solution.length);
  // Hold can reach one piece further into a quiz than the number that are placed.
  const quiz = withQueue(start, start.queue.slice(0, played.length + 1));
  const asQuiz = quiz.queue.length ? follow(quiz, played) : undefined;
  if (asQuiz?.solution.length === played.length) return { ok: true, ...asQuiz, note };
  return { ok: true, puzzle: withQueue(puzzle, namesOf(played)), solution, note };
}

function fromColours(start: Puzzle): PagePuzzle | undefined {
  const placements = findDrawnAnswer(start.board);
  if (!placements) return undefined;
  const board = withoutEmptyTop(start.board.map((row) => row.replace(/\d/g, '.')));
  const draft = withQueue({ ...start, board }, namesOf(placements));
  if (faultOf(draft)) return undefined;
  const note = 'The coloured pieces are the answer. You start without them.';
  return { ok: true, ...follow(draft, placements), note };
}

function fromQuiz(start: Puzzle): PagePuzzle | undefined {
  if (faultOf(start)) return undefined;
  const note = 'The quiz has no answer to take a goal from. Set one in the editor.';
  return { ok: true, puzzle: start, solution: [], note };
}

function whyNoPieces({ board, queue }: Puzzle): string {
  if (queue.length) return 'Its stack has a full row, or leaves the first piece no room.';
  if (!board.length) return 'It is blank.';
  return /\d/.test(board.join(''))
    ? 'It names no pieces, and no way was found to play its colours as whole pieces.'
    : 'It has a board, but no pieces. Add some in the editor.';
}

/** The puzzle that begins on a page, with the moves that solve it, or else why there is none. */
export function puzzleFromPage(pages: readonly FumenPage[], page: FumenPage): PagePuzzle {
  const { board } = page;
  if (board.length > ROWS) {
    return { ok: false, note: `Its stack is ${board.length} rows high, and the well has ${ROWS}.` };
  }
  const title = cleanTitle(wordsOf(page)).trim() || undefined;
  const blank: Puzzle = { rules: 'modern', board, queue: [], goal: { kind: 'none' }, title };
  const start = withQueue(blank, quizOf(page));
  const placements = placementsFrom(pages, page);
  const placed = placements.length ? fromPlacements(pages, placements, start) : undefined;
  if (placed?.ok) return placed;
  const other = fromQuiz(start) ?? fromColours(start);
  if (other && placed) return { ...other, note: `${placed.note} ${other.note}` };
  return other ?? placed ?? { ok: false, note: whyNoPieces(start), puzzle: start };
}
