import { PALETTE_SIZE } from '../../parts/board/Shape';

const PATTERNS = [
  'm-5 0h10',
  'm-4-4h8v8h-8z',
  'm-5 0h10m-5-5v10',
  'm-4 4l8-8',
  'm-4-4l8 8m0-8l-8 8',
  'm0-5v10',
  'm-5 4l5-8 5 8z',
];

/** The mark of a kind of piece. Each round of the palette shifts them, so no two kinds share both. */
export function patternOf(kind: number): string {
  return PATTERNS[(kind + Math.floor(kind / PALETTE_SIZE)) % PATTERNS.length] ?? 'h0';
}
