import type { RuleSet } from '@minofall/engine';
import { CELL } from './outline';

/** The well's edge around its cells, in SVG units. */
export const RIM = 4;

/** Where a board's picture begins and how tall it is, in SVG units. */
export function verticalExtent({ height, fallsOnEntry }: RuleSet): { top: number; length: number } {
  // Such pieces are first seen with one row above the well.
  const headroom = fallsOnEntry ? CELL : 0;
  return { top: -RIM - headroom, length: height * CELL + 2 * RIM + headroom };
}
