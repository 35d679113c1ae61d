import type { IsSolid } from '../core/cells';
import type { Piece } from '../pieces/piece';
import { plainAttack } from './attack';
import { type Clear, type Feat, type LockFacts, lookUp, type Spin, type Turn } from './rule-set';

const ROW_POINTS = {
  plain: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const EMPTY_BOARD_POINTS = [0, 800, 1200, 1800, 2000];
const EMPTY_BOARD_BACK_TO_BACK_POINTS = 3200;
const BACK_TO_BACK_FACTOR = 1.5;
const COMBO_POINTS = 50;
const LAST_KICK = 4;

// Rows of garbage: by the rows cleared, and by the clearing pieces just before.
const SPIN_ATTACK = { mini: [0, 0, 1], full: [0, 2, 4, 6] };
const COMBO_ATTACK = [0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const BACK_TO_BACK_ATTACK = 1;
const EMPTY_BOARD_ATTACK = 10;

// Clockwise from the top left, so that a T in rotation r points between corners r and r + 1.
const CORNERS = [
  { x: 0, y: 0 },
  { x: 2, y: 0 },
  { x: 2, y: 2 },
  { x: 0, y: 2 },
];

/** The three-corner rule. A spin is full with both front corners solid, or after the last kick. */
export function detectTSpin(piece: Piece, turn: Turn, isSolid: IsSolid): Spin | null {
  if (piece.name !== 'T') return null;
  const solid = CORNERS.map(({ x, y }) => isSolid(turn.x + x, turn.y + y));
  if (solid.filter(Boolean).length < 3) return null;
  const hasBothFrontCorners = solid[turn.rotation] && solid[(turn.rotation + 1) % 4];
  const tookLastKick = !turn.half && turn.retries === LAST_KICK;
  return hasBothFrontCorners || tookLastKick ? 'full' : 'mini';
}

/** Two such clears, with no other clear between them, are back-to-back. */
export function isDifficult(clear: Clear | null): boolean {
  return !!clear && (clear.rows >= 4 || (clear.rows > 0 && !!clear.spin));
}

function isBackToBack(lock: LockFacts): boolean {
  return isDifficult(lock) && isDifficult(lock.previousClear);
}

function emptyBoardPoints(lock: LockFacts): number {
  if (!lock.emptiedBoard) return 0;
  return lock.rows >= 4 && isBackToBack(lock)
    ? EMPTY_BOARD_BACK_TO_BACK_POINTS
    : lookUp(EMPTY_BOARD_POINTS, lock.rows);
}

export function scoreModern(lock: LockFacts): number {
  const rowPoints = lookUp(ROW_POINTS[lock.spin ?? 'plain'], lock.rows);
  const factor = isBackToBack(lock) ? BACK_TO_BACK_FACTOR : 1;
  const comboPoints = lock.rows ? COMBO_POINTS * lock.combo : 0;
  return (rowPoints * factor + emptyBoardPoints(lock) + comboPoints) * lock.level;
}

export function attackModern(lock: LockFacts): number {
  if (lock.emptiedBoard) return EMPTY_BOARD_ATTACK;
  const rows = lock.spin ? lookUp(SPIN_ATTACK[lock.spin], lock.rows) : plainAttack(lock);
  return rows + (isBackToBack(lock) ? BACK_TO_BACK_ATTACK : 0) + lookUp(COMBO_ATTACK, lock.combo);
}

export function nameFeats(lock: LockFacts): Feat[] {
  const feats: Feat[] = [];
  if (isBackToBack(lock)) feats.push('backToBack');
  if (lock.spin) feats.push(lock.spin === 'full' ? 'tSpin' : 'miniTSpin');
  if (lock.rows === 4) feats.push('fourRows');
  if (lock.rows && lock.combo) feats.push('combo');
  if (lock.emptiedBoard) feats.push('perfectClear');
  return feats;
}
