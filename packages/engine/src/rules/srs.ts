// The kicks of the modern game: the Super Rotation System.
import type { IsSolid } from '../core/cells';
import type { Piece, Position } from '../pieces/piece';
import { type Kicks, type KickTable, kick, turnWithKicks } from './kicks';
import type { RuleSet, Turn } from './rule-set';

// biome-ignore format: one turn a line
const COMMON_KICKS: KickTable = {
  '0R': [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  'R2': [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  '2L': [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  'L0': [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
};

// biome-ignore format: one turn a line
const I_KICKS: KickTable = {
  '0R': [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  'R2': [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  '2L': [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  'L0': [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
};

// The offsets of the system known as SRS+, for 0→2, R→L, 2→0 and L→R.
// biome-ignore format: one turn a line
const COMMON_HALF_KICKS: readonly Kicks[] = [
  [[0, 0], [0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  [[0, 0], [1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  [[0, 0], [0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  [[0, 0], [-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
];

// biome-ignore format: one turn a line
const I_HALF_KICKS: readonly Kicks[] = [
  [[0, 0], [0, 1]],
  [[0, 0], [1, 0]],
  [[0, 0], [0, -1]],
  [[0, 0], [-1, 0]],
];

export const srsTurn: RuleSet['turn'] = /* @__PURE__ */ turnWithKicks(COMMON_KICKS, { I: I_KICKS });

export function srsHalfTurn(piece: Piece, from: Position, isSolid: IsSolid): Turn | null {
  const table = piece.name === 'I' ? I_HALF_KICKS : COMMON_HALF_KICKS;
  return kick(piece, from, (from.rotation + 2) % 4, table[from.rotation] as Kicks, isSolid);
}
