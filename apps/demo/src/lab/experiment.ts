import {
  type Cell,
  classicRules,
  type Direction,
  explainTurn,
  type Piece,
  type Position,
  type Shape,
  type TurnExplanation,
} from '@minofall/engine';
import { gridCells, hasCell } from '../art/cells';

export const COLUMNS = 8;
export const ROWS = 7;
export const PIECES = classicRules({ pieces: 'hard' }).pieces;

export const ALL_CELLS: readonly Cell[] = gridCells(COLUMNS, ROWS);

/** What is on the lab's board. The turn is worked out afresh as the obstacles change. */
export interface Experiment {
  readonly piece: Piece;
  /** Where the piece was before the turn. */
  readonly from: Position;
  /** `null` until the piece is turned. */
  readonly direction: Direction | null;
  readonly obstacles: readonly Cell[];
}

/** The piece's cells and axes on the board. */
export function shapeAt(piece: Piece, { x, y, rotation }: Position): Shape {
  const shape = piece.shapes[rotation] as Shape;
  const place = (cell: Cell): Cell => ({ x: x + cell.x, y: y + cell.y });
  return { ...shape, cells: shape.cells.map(place), axes: shape.axes.map(place) };
}

// As in a game, the space above the top is free.
function isSolid(obstacles: readonly Cell[], cell: Cell): boolean {
  return cell.x < 0 || cell.x >= COLUMNS || cell.y >= ROWS || hasCell(obstacles, cell);
}

export function explain({ piece, from, direction, obstacles }: Experiment): TurnExplanation | null {
  return direction && explainTurn(piece, from, direction, (x, y) => isSolid(obstacles, { x, y }));
}

/** Where the piece is now. */
export function positionOf(experiment: Experiment): Position {
  const { x, y, rotation } = explain(experiment)?.result ?? experiment.from;
  return { x, y, rotation };
}

function fits({ piece, obstacles }: Experiment, position: Position): boolean {
  return !shapeAt(piece, position).cells.some((cell) => isSolid(obstacles, cell));
}

export function turn(experiment: Experiment, direction: Direction): Experiment {
  return { ...experiment, from: positionOf(experiment), direction };
}

export function move(experiment: Experiment, step: Cell): Experiment {
  const now = positionOf(experiment);
  const from = { ...now, x: now.x + step.x, y: now.y + step.y };
  const leavesTop = step.y < 0 && from.y < 0;
  if (leavesTop || !fits(experiment, from)) return experiment;
  return { ...experiment, from, direction: null };
}

/** Puts a piece at the nearest free place. If there is none, it erases the obstacles in its way. */
export function choosePiece(experiment: Experiment, piece: Piece): Experiment {
  const chosen = { ...experiment, piece, direction: null };
  const now = positionOf(experiment);
  const distance = ({ x, y }: Cell) => Math.abs(x - now.x) + Math.abs(y - now.y);
  const places = ALL_CELLS.map((cell) => ({ ...cell, rotation: 0 }));
  const free = places.filter((place) => fits(chosen, place));
  const [from = { x: 0, y: 0, rotation: 0 }] = free.sort((a, b) => distance(a) - distance(b));
  const { cells } = shapeAt(piece, from);
  return { ...chosen, from, obstacles: chosen.obstacles.filter((cell) => !hasCell(cells, cell)) };
}

/** Draws or erases one obstacle. None is drawn on a cell that the piece covers both before and after its turn. */
export function paint(experiment: Experiment, cell: Cell, isObstacle: boolean): Experiment {
  const { piece, from } = experiment;
  const others = experiment.obstacles.filter((other) => !hasCell([cell], other));
  if (!isObstacle) return { ...experiment, obstacles: others };
  const obstacles = [...others, cell];
  if (!hasCell(shapeAt(piece, from).cells, cell)) return { ...experiment, obstacles };
  // The obstacle covers the turn's starting place, so the piece stays where the turn left it.
  const now = positionOf(experiment);
  if (hasCell(shapeAt(piece, now).cells, cell)) return experiment;
  return { piece, from: now, direction: null, obstacles };
}
