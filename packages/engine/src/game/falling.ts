import { type Position, shapeOf } from '../pieces/piece';
import { kindOf, type Simulation } from './simulation';
import { findLanding, lowestRow } from './stack';
import type { Block, FallingPiece } from './state';

/** How often moves may restart the lock delay before the piece reaches a new lowest row. */
export const LOCK_RESETS = 15;

export function isResting(piece: FallingPiece): boolean {
  return piece.y === piece.landingY;
}

/** Puts `block` in play at a position where it is known to fit. */
export function placePiece(sim: Simulation, block: Block, { x, y, rotation }: Position): void {
  const { cells, axes } = shapeOf(kindOf(sim, block), rotation);
  const { id, name, color } = block;
  const landingY = findLanding(sim.stack, cells, x, y);
  sim.piece = { id, name, color, x, y, rotation, cells, axes, landingY };
  sim.lastTurn = null;
  sim.changed = true;
  const lowestY = y + lowestRow(cells);
  if (lowestY > sim.lowestY) {
    sim.lowestY = lowestY;
    sim.resetsLeft = LOCK_RESETS;
    sim.restTime = 0;
  }
}

/** Moves or turns the piece in play. Begun at rest, that restarts the lock delay. */
export function movePiece(sim: Simulation, piece: FallingPiece, to: Position): void {
  if (isResting(piece) && sim.resetsLeft > 0) {
    sim.resetsLeft--;
    sim.restTime = 0;
  }
  placePiece(sim, piece, to);
}
