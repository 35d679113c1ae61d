import { fits } from '../core/cells';
import { rotationAfter, shapeOf } from '../pieces/piece';
import type { RuleSet } from './rule-set';

type Kicks = readonly (readonly [right: number, up: number])[];

// The Super Rotation System's offsets for 0→R, R→2, 2→L and L→0, with y pointing up.
// biome-ignore format: one turn a line
const COMMON_KICKS: readonly Kicks[] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];

// biome-ignore format: one turn a line
const I_KICKS: readonly Kicks[] = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];

/** Takes the first offset that fits. An anticlockwise turn undoes a clockwise one's offsets. */
export const turnWithKicks: RuleSet['turn'] = (piece, from, direction, isSolid) => {
  const rotation = rotationAfter(from.rotation, direction);
  const { cells } = shapeOf(piece, rotation);
  const isClockwise = direction === 'cw';
  const table = piece.name === 'I' ? I_KICKS : COMMON_KICKS;
  const sign = isClockwise ? 1 : -1;
  let retries = 0;
  for (const [right, up] of table[isClockwise ? from.rotation : rotation] as Kicks) {
    const x = from.x + sign * right;
    const y = from.y - sign * up;
    if (fits(cells, x, y, isSolid)) return { x, y, rotation, retries, axis: null };
    retries++;
  }
  return null;
};
