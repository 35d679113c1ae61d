import type { RuleSet } from '@minofall/engine';
import { CELL } from './outline';

/** The well's edge around its cells, in SVG units. */
export const RIM = 4;

/** How many rows above the top it takes to show each piece where it is first seen, facing any way. */
export function headroomOf(rules: RuleSet): number {
  const tops = rules.pieces.map((piece) => {
    const rows = piece.shapes.flatMap(({ cells }) => cells.map(({ y }) => y));
    return rules.enter(piece, rules.width).y + Math.min(...rows) + (rules.fallsOnEntry ? 1 : 0);
  });
  return Math.max(0, -Math.min(...tops));
}

/** Where a board's picture begins and how tall it is, in SVG units. */
export function verticalExtent(rules: RuleSet): { top: number; length: number } {
  const headroom = headroomOf(rules) * CELL;
  return { top: -RIM - headroom, length: rules.height * CELL + 2 * RIM + headroom };
}
