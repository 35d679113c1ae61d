import { type Cell, cellsOnBoard, type IsSolid } from '../core/cells';
import { centerOfGravity } from '../pieces/footprint';
import { type Direction, type Piece, type Position, shapeOf } from '../pieces/piece';
import { swingOnAxis, turnWithPushOut } from './axis-turn';
import type { Turn, TurnAxis } from './rule-set';

/** One place where the turned piece was tried. All cells are board cells. */
export interface TurnStep {
  readonly position: Position;
  readonly cells: readonly Cell[];
  /** The mean `x` of the cells. */
  readonly centerOfGravity: number;
  readonly overlaps: readonly Cell[];
  /** The side of the centre of gravity that the overlaps lie on. */
  readonly side: 'none' | 'left' | 'right' | 'both';
}

/** A classic turn, step by step. */
export interface TurnExplanation {
  readonly axis: TurnAxis | null;
  /** The plain turn, then each column of the push-out. */
  readonly steps: readonly TurnStep[];
  /** `'bothSides'` and `'pushBlocked'` are the two ways in which a turn is refused. */
  readonly outcome: 'fits' | 'pushed' | 'bothSides' | 'pushBlocked';
  readonly result: Turn | null;
}

function sideOf(overlaps: readonly Cell[], center: number): TurnStep['side'] {
  const isLeft = overlaps.some((cell) => cell.x <= center);
  const isRight = overlaps.some((cell) => cell.x >= center);
  if (isLeft) return isRight ? 'both' : 'left';
  return isRight ? 'right' : 'none';
}

/** Runs the classic turn, as a game would, and reports each step of it. */
export function explainTurn(
  piece: Piece,
  from: Position,
  direction: Direction,
  isSolid: IsSolid,
): TurnExplanation {
  const { axis, y, rotation } = swingOnAxis(piece, from, direction);
  const steps: TurnStep[] = [];
  const result = turnWithPushOut(piece, from, direction, isSolid, (x) => {
    const cells = cellsOnBoard(shapeOf(piece, rotation).cells, { x, y });
    const center = centerOfGravity(cells);
    const overlaps = cells.filter((cell) => isSolid(cell.x, cell.y));
    steps.push({
      position: { x, y, rotation },
      cells,
      centerOfGravity: center,
      overlaps,
      side: sideOf(overlaps, center),
    });
  });
  const wasPushed = steps.length > 1;
  if (result) return { axis, steps, result, outcome: wasPushed ? 'pushed' : 'fits' };
  return { axis, steps, result, outcome: wasPushed ? 'pushBlocked' : 'bothSides' };
}
