import type { GameState } from './state';

/** The visible rows, joined by newlines: `.` empty, `#` locked, `@` falling. */
export function toText({ board, piece }: GameState): string {
  const rows = board.map((row) => row.map((block): string => (block ? '#' : '.')));
  if (piece) {
    for (const { x, y } of piece.cells) {
      const row = rows[piece.y + y];
      if (row) row[piece.x + x] = '@';
    }
  }
  return rows.map((row) => row.join('')).join('\n');
}
