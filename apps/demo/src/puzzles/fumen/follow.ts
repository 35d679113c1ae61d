// Plays placements in the real game, so that a fumen's goal is only ever what was seen to be done.
import { type Action, createGame, type Game, lockPlaces } from '@minofall/engine';
import { hasCell } from '../../art/cells';
import {
  OUTLINED,
  optionsOf,
  type Puzzle,
  type PuzzleGoal,
  withMarks,
  withoutEmptyTop,
} from '../puzzle';
import type { Step } from '../solution';
import { FUMEN_RULES, type Placement } from './page';

export interface SolvedPuzzle {
  readonly puzzle: Puzzle;
  /** A step for each of the first placements that could be played. */
  readonly solution: readonly Step[];
}

/** The actions that put a piece in its place, with a hold first if it is not the one in play. */
function actionsFor(game: Game, { name, cells }: Placement): readonly Action[] | undefined {
  const hold: Action[] = game.getState().piece?.name === name ? [] : ['hold'];
  const trial = game.clone();
  for (const action of hold) trial.dispatch(action);
  const state = trial.getState();
  if (state.piece?.name !== name || cells.some(({ y }) => y < 0)) return undefined;
  const places = lockPlaces(FUMEN_RULES, state, state.piece).filter((place) =>
    place.cells.every((cell) => hasCell(cells, cell)),
  );
  const place = places.find(({ spin, rows }) => spin && rows.length) ?? places[0];
  return place && [...hold, ...place.actions];
}

function withOutline(board: readonly string[], placed: readonly Placement[]): readonly string[] {
  const cells = placed.flatMap((placement) => placement.cells);
  return withoutEmptyTop(withMarks(board, cells, OUTLINED));
}

/** Plays placements until one cannot be played, and sets the goal that those before it reach. */
export function follow(start: Puzzle, placements: readonly Placement[]): SolvedPuzzle {
  const game = createGame({ ...optionsOf(start), undo: false });
  const solution: Step[] = [];
  for (const placement of placements) {
    const actions = actionsFor(game, placement);
    if (!actions) break;
    for (const action of actions) game.dispatch(action);
    solution.push({ words: `Place the ${placement.name}.`, actions });
  }
  if (!solution.length) return { puzzle: start, solution };
  const { lines, board } = game.getState();
  if (!lines) {
    const outlined = withOutline(start.board, placements.slice(0, solution.length));
    return { puzzle: { ...start, board: outlined, goal: { kind: 'shape' } }, solution };
  }
  const isEmpty = !board.flat().some(Boolean);
  const goal: PuzzleGoal = isEmpty ? { kind: 'empty' } : { kind: 'lines', amount: lines };
  return { puzzle: { ...start, goal }, solution };
}
