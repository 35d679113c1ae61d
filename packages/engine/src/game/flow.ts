import { fits } from '../core/cells';
import { shapeOf } from '../pieces/piece';
import { MAX_LOCKS_ON_ENTRY } from './constants';
import { deal } from './dealer';
import type { LockCause } from './events';
import { isResting, placePiece } from './falling';
import { finishGame, lockPiece } from './lock';
import { announce, type Simulation, takeBlock } from './simulation';
import type { Block, FallingPiece } from './state';

/** Brings a piece in at the top, or ends the game if there is no room. */
export function enterPiece(sim: Simulation, block: Block): void {
  takeBlock(sim, block);
  const { rules } = sim.settings;
  const { isSolid } = sim.stack;
  const { cells } = shapeOf(sim.kind, 0);
  const { x, y } = rules.enter(sim.kind, rules.width);
  if (!fits(cells, x, y, isSolid)) {
    finishGame(sim, 'blockOut');
    return;
  }
  sim.sinceFall = 0;
  sim.previewUsed = sim.previewOn && rules.preview > 0;
  // Down needs a new press for each piece.
  for (const key of sim.heldKeys) if (key.action === 'softDrop') key.repeatIn = Infinity;
  placePiece(sim, x, rules.fallsOnEntry && fits(cells, x, y + 1, isSolid) ? y + 1 : y, 0);
  announce(sim, { type: 'spawn', piece: block });
}

export function lockAndEnter(sim: Simulation, cause: LockCause): void {
  lockPiece(sim, sim.piece as FallingPiece, cause);
  if (sim.piece) enterPiece(sim, deal(sim));
}

/** Applies lock on contact, after anything that moved a piece or brought one in. */
export function settle(sim: Simulation): void {
  if (sim.settings.rules.lock !== 'contact') return;
  for (let locks = 0; sim.piece && isResting(sim.piece); locks++) {
    if (locks < MAX_LOCKS_ON_ENTRY) lockAndEnter(sim, 'contact');
    else finishGame(sim, 'blockOut');
  }
}

/** One row down, by gravity or by key. */
export function fall(sim: Simulation, piece: FallingPiece): void {
  if (!isResting(piece)) placePiece(sim, piece.x, piece.y + 1, piece.rotation);
  else if (sim.settings.rules.lock === 'blocked') lockAndEnter(sim, 'blocked');
}

export function startGame(sim: Simulation): void {
  enterPiece(sim, deal(sim));
  settle(sim);
}
