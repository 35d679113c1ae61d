import { fits } from '../core/cells';
import { shapeOf } from '../pieces/piece';
import { LOCK_RESETS } from './constants';
import type { Simulation } from './simulation';
import type { FallingPiece } from './state';

export function isResting(piece: FallingPiece): boolean {
  return piece.y === piece.landingY;
}

/** Puts the block in play at a position where it is known to fit. */
export function placePiece(sim: Simulation, x: number, y: number, rotation: number): void {
  // A move begun at rest restarts the lock delay.
  if (sim.piece && isResting(sim.piece) && sim.resetsLeft) {
    sim.resetsLeft--;
    sim.restTime = 0;
  }
  const { cells, axes, height } = shapeOf(sim.kind, rotation);
  const { id, name, color } = sim.block;
  // Nothing can stop the piece above the top of the stack.
  let landingY = Math.max(y, sim.stack.top - height);
  while (fits(cells, x, landingY + 1, sim.stack.isSolid)) landingY++;
  sim.piece = { id, name, color, x, y, rotation, cells, axes, landingY };
  sim.lastTurn = null;
  sim.state = null;
  const lowestY = y + height - 1;
  if (lowestY > sim.lowestY) {
    sim.lowestY = lowestY;
    sim.resetsLeft = LOCK_RESETS;
    sim.restTime = 0;
  }
}
