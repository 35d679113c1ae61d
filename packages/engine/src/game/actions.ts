import { fits } from '../core/cells';
import type { Direction } from '../pieces/piece';
import type { Action } from '../rules/rule-set';
import { isResting, movePiece, placePiece } from './falling';
import { enterPiece, fall, lockAndEnter, settle } from './flow';
import { changeLevel } from './lock';
import { blockOf, kindOf, type Simulation } from './simulation';
import type { FallingPiece } from './state';

/** Tells whether the action changed anything. */
type Handler = (sim: Simulation, piece: FallingPiece) => boolean;

function shift(sim: Simulation, piece: FallingPiece, action: 'left' | 'right'): boolean {
  const x = piece.x + (action === 'left' ? -1 : 1);
  if (!fits(piece.cells, x, piece.y, sim.stack.isSolid)) return false;
  movePiece(sim, piece, { x, y: piece.y, rotation: piece.rotation });
  sim.events?.push({ type: 'move', action });
  return true;
}

function rotate(sim: Simulation, piece: FallingPiece, wanted: Direction): boolean {
  const { rules } = sim.settings;
  const direction = rules.onlyDirection ?? wanted;
  const turn = rules.turn(kindOf(sim, piece), piece, direction, sim.stack.isSolid);
  if (!turn) return false;
  movePiece(sim, piece, turn);
  sim.lastTurn = turn;
  sim.events?.push({ type: 'rotate', direction, axis: turn.axis, retries: turn.retries });
  return true;
}

const HANDLERS: Record<Action, Handler> = {
  left: (sim, piece) => shift(sim, piece, 'left'),
  right: (sim, piece) => shift(sim, piece, 'right'),
  rotateCw: (sim, piece) => rotate(sim, piece, 'cw'),
  rotateCcw: (sim, piece) => rotate(sim, piece, 'ccw'),

  softDrop(sim, piece) {
    if (!isResting(piece)) {
      sim.sinceFall = 0;
      sim.score += sim.settings.rules.dropPoints.soft;
      sim.events?.push({ type: 'move', action: 'softDrop' });
    }
    return fall(sim, piece);
  },

  hardDrop(sim, piece) {
    const rows = piece.landingY - piece.y;
    // A drop of no rows is no move, so it leaves a spin standing.
    if (rows) placePiece(sim, piece, { x: piece.x, y: piece.landingY, rotation: piece.rotation });
    sim.score += rows * sim.settings.rules.dropPoints.hard;
    sim.events?.push({ type: 'hardDrop', rows });
    lockAndEnter(sim, sim.piece as FallingPiece, 'hardDrop');
    return true;
  },

  hold(sim, piece) {
    if (sim.holdUsed) return false;
    const held = sim.hold;
    sim.hold = blockOf(piece);
    sim.holdUsed = true;
    sim.events?.push({ type: 'hold', piece: sim.hold });
    enterPiece(sim, held ?? undefined);
    return true;
  },

  togglePreview(sim) {
    sim.previewOn = !sim.previewOn;
    sim.previewUsed ||= sim.previewOn;
    sim.changed = true;
    return true;
  },

  speedUp: (sim) =>
    changeLevel(sim, sim.settings.rules.levelAfterSpeedUp?.(sim.level) ?? sim.level),
};

/** Tells whether the action changed anything. */
export function perform(sim: Simulation, action: Action): boolean {
  if (!sim.piece || !sim.settings.rules.actions.includes(action)) return false;
  const hadEffect = HANDLERS[action](sim, sim.piece);
  settle(sim);
  return hadEffect;
}
