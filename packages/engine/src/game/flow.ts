import { fits } from '../core/cells';
import { shapeOf } from '../pieces/piece';
import { deal } from './dealer';
import type { LockCause } from './events';
import { isResting, placePiece } from './falling';
import { finishGame, lockPiece } from './lock';
import { kindOf, type Simulation } from './simulation';
import type { Block, FallingPiece } from './state';

// Custom pieces can enter, lock and clear a row for ever, with no moment for the player.
const MAX_LOCKS_ON_ENTRY = 1000;

/** Brings a piece in at the top, or ends the game if there is no room. */
export function enterPiece(sim: Simulation, block: Block = deal(sim)): void {
  const { rules } = sim.settings;
  const { isSolid } = sim.stack;
  const kind = kindOf(sim, block);
  const { cells } = shapeOf(kind, 0);
  const { x, y } = rules.enter(kind, rules.width);
  if (!fits(cells, x, y, isSolid)) {
    finishGame(sim, 'blockOut');
    return;
  }
  const fallsNow = rules.fallsOnEntry && fits(cells, x, y + 1, isSolid);
  sim.sinceFall = 0;
  sim.lowestY = -Infinity;
  sim.previewUsed = sim.previewOn && rules.preview > 0;
  // Down needs a new press for each piece.
  for (const key of sim.heldKeys) if (key.action === 'softDrop') key.repeatIn = Infinity;
  placePiece(sim, block, { x, y: fallsNow ? y + 1 : y, rotation: 0 });
  sim.events?.push({ type: 'spawn', piece: block });
}

export function lockAndEnter(sim: Simulation, piece: FallingPiece, cause: LockCause): void {
  lockPiece(sim, piece, cause);
  if (sim.status !== 'over') enterPiece(sim);
}

/** Applies lock on contact, after anything that moved a piece or brought one in. */
export function settle(sim: Simulation): void {
  if (sim.settings.rules.lock !== 'contact') return;
  for (let locks = 0; sim.piece && isResting(sim.piece); locks++) {
    if (locks < MAX_LOCKS_ON_ENTRY) lockAndEnter(sim, sim.piece, 'contact');
    else finishGame(sim, 'blockOut');
  }
}

/** One row down, by gravity or by key. Tells whether that changed anything. */
export function fall(sim: Simulation, piece: FallingPiece): boolean {
  if (!isResting(piece)) {
    placePiece(sim, piece, { x: piece.x, y: piece.y + 1, rotation: piece.rotation });
    return true;
  }
  if (sim.settings.rules.lock !== 'blocked') return false;
  lockAndEnter(sim, piece, 'blocked');
  return true;
}

export function startGame(sim: Simulation): void {
  enterPiece(sim);
  settle(sim);
}
