// Proves that a goal is out of reach, where that is quick. Every bound errs in the puzzle's favour.
import { createGame, type Game, lockPlaces, type Piece, type RuleSet } from '@minofall/engine';
import { counted } from '../ui/counted';
import { COLUMNS, optionsOf, outlinedCells, type Puzzle, ROWS, rulesOf, stackOf } from './puzzle';

/** Up to this many pieces, every way to place them is tried, at each stroke in the editor. */
const FEW_PIECES = 2;

/**
 * Where soft drops score, a piece can be kicked up and lowered again, for a point each time and
 * without end. That is no way to solve a puzzle, so only this many such points are allowed for.
 */
const KICK_POINTS = 1000;

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function piecesOf({ rules, queue }: Puzzle): Piece[] {
  return queue.flatMap((name) => rulesOf(rules).pieces.filter((piece) => piece.name === name));
}

function sizesOf(puzzle: Puzzle): number[] {
  return piecesOf(puzzle).map(({ shapes }) => shapes[0]?.cells.length ?? 0);
}

/** The number of empty cells in each row that is begun, fullest row first. */
function gapsOf({ board }: Puzzle): number[] {
  const gaps = stackOf(board).map((row) => row.replaceAll('#', '').length);
  return gaps.filter((count) => count < COLUMNS).sort((a, b) => a - b);
}

function cellsForRows(puzzle: Puzzle, rows: number): number {
  const gaps = gapsOf(puzzle);
  return sum(gaps.slice(0, rows)) + COLUMNS * Math.max(0, rows - gaps.length);
}

/** The fewest cells that must be filled to reach the goal. */
function cellsNeeded(puzzle: Puzzle): number {
  const { goal, board } = puzzle;
  if (goal.kind === 'lines') return cellsForRows(puzzle, goal.amount);
  if (goal.kind === 'shape') return outlinedCells(board, ROWS).length;
  return goal.kind === 'score' ? 0 : sum(gapsOf(puzzle)) || COLUMNS;
}

/** Hold changes the order only in the modern game, where all pieces have the same size. */
function addsUpToWholeRows(puzzle: Puzzle): boolean {
  let gaps = sum(gapsOf(puzzle));
  return sizesOf(puzzle).some((size) => {
    gaps -= size;
    return gaps <= 0 && gaps % COLUMNS === 0;
  });
}

/** The level that scores most, of those that a game with this many rows can get to. */
function bestLevel(rules: RuleSet, rows: number): number {
  let level = rules.levelAfterLock(rows, rules.startLevel);
  while (rules.levelAfterSpeedUp && rules.levelAfterSpeedUp(level) !== level) {
    level = rules.levelAfterSpeedUp(level);
  }
  return level;
}

/** Shares the rows out among the pieces in the best way, and grants each lock every bonus. */
function mostPoints(puzzle: Puzzle): number {
  const rules = rulesOf(puzzle.rules);
  const pieces = piecesOf(puzzle);
  const cells = sum(sizesOf(puzzle));
  let lines = 0;
  while (cellsForRows(puzzle, lines + 1) <= cells) lines++;
  const combo = Math.max(0, Math.min(lines, pieces.length) - 1);
  const luck = {
    cells: [],
    lines,
    combo,
    level: bestLevel(rules, lines),
    previousClear: combo ? { rows: 4, spin: null } : null,
    emptiedBoard: addsUpToWholeRows(puzzle),
    previewUsed: false,
  };
  // At each index, the most points that the pieces so far can get from that many rows or fewer.
  let best: number[] = Array(lines + 1).fill(0);
  for (const piece of pieces) {
    const height = Math.max(...piece.shapes.map((shape) => shape.height));
    const spin = piece.name === 'T' ? 'full' : null;
    const scores = Array.from({ length: height + 1 }, (_, rows) =>
      rules.score({ ...luck, piece, spin, rows }),
    );
    best = best.map((_, used, before) =>
      Math.max(...scores.map((points, rows) => points + (before[used - rows] ?? -Infinity))),
    );
  }
  const { soft, hard } = rules.dropPoints;
  // A piece can enter up to two rows above the top.
  const drops = pieces.length * (rules.height + 2) * (soft + hard);
  return Math.max(...best) + drops + soft * KICK_POINTS;
}

/** Tries each place of each piece, with and without hold. */
function canWin(game: Game, puzzle: Puzzle): boolean {
  const { outcome, canHold } = game.getState();
  if (outcome) return outcome === 'won';
  const { pieces } = game.getStats();
  const mustClear = pieces === puzzle.queue.length - 1 && puzzle.goal.kind !== 'shape';
  const swapped = game.clone();
  swapped.dispatch('hold');
  return (canHold ? [game, swapped] : [game]).some((from) => {
    const state = from.getState();
    const places = state.piece ? lockPlaces(from.settings.rules, state, state.piece) : [];
    return places.some(({ actions, rows }) => {
      if (mustClear && !rows.length) return false;
      const next = from.clone();
      for (const action of actions) next.dispatch(action);
      return next.getStats().pieces > pieces && canWin(next, puzzle);
    });
  });
}

/** A sentence that says why no play reaches the goal, if that is sure. The puzzle has no fault. */
export function whyOutOfReach(puzzle: Puzzle): string | undefined {
  const { goal, queue } = puzzle;
  if (goal.kind === 'none') return undefined;
  if (goal.kind === 'score') {
    const most = mostPoints(puzzle);
    if (goal.amount <= most) return undefined;
    return `These pieces are worth ${counted(most, 'point')} at most on this board.`;
  }
  const needed = cellsNeeded(puzzle);
  const given = sum(sizesOf(puzzle));
  if (given < needed) {
    return `The goal needs at least ${counted(needed, 'cell')} filled, and the pieces have ${given}.`;
  }
  if (goal.kind === 'empty' && !addsUpToWholeRows(puzzle)) {
    return 'The board cannot be emptied: its cells and the pieces never add up to whole rows.';
  }
  if (queue.length <= FEW_PIECES && !canWin(createGame(optionsOf(puzzle)), puzzle)) {
    return `No way of placing ${queue.length > 1 ? 'these pieces' : 'this piece'} reaches the goal.`;
  }
  return undefined;
}
