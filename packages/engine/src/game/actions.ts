// What each action does to the falling piece.
import { checkLevel, checkTurn } from '../rules/checks';
import { turnAround } from '../rules/half-turn';
import type { Action } from '../rules/rule-set';
import { deal } from './dealer';
import {
  enterPiece,
  fall,
  hasRoom,
  isResting,
  lockAndEnter,
  lockOnContact,
  lowerPiece,
  placePiece,
} from './falling';
import { canHold, changeLevel, emit, footprintAt, type Simulation, scoreWith } from './simulation';
import type { FallingPiece } from './state';
import { WORK } from './work';

/** Returns whether the action changed the game. */
type Handler = (sim: Simulation, piece: FallingPiece, action: Action) => boolean;

const shift: Handler = (sim, piece, action) => {
  const x = piece.x + (action === 'left' ? -1 : 1);
  if (!hasRoom(sim, x, piece.y, piece.rotation)) return false;
  placePiece(sim, x, piece.y, piece.rotation);
  emit(sim, { type: 'move', action: action as 'left' | 'right' });
  return true;
};

const rotate: Handler = (sim, piece, action) => {
  const { rules } = sim.settings;
  const direction = rules.onlyDirection ?? (action === 'rotateCcw' ? 'ccw' : 'cw');
  const half = action === 'rotate180';
  const turn = half
    ? turnAround(rules, sim.kind, piece, sim.stack.isSolid)
    : rules.turn(sim.kind, piece, direction, sim.stack.isSolid);
  if (!turn) return false;
  checkTurn(half && rules.halfTurn ? 'halfTurn' : 'turn', sim.kind, turn);
  const { height } = footprintAt(sim, turn.rotation).shape;
  // A host's `turn` may leave the count of retries out.
  sim.work += (1 + (turn.retries || 0)) * height * WORK.rowTest;
  placePiece(sim, turn.x, turn.y, turn.rotation);
  sim.lastTurn = turn;
  const { axis, retries } = turn;
  emit(sim, { type: 'rotate', direction, axis, retries, ...(half && { half }) });
  return true;
};

function softDropBy(sim: Simulation, piece: FallingPiece, rows: number): void {
  sim.score = scoreWith(sim, rows * sim.settings.rules.dropPoints.soft, 'dropPoints.soft');
  sim.sinceFall = 0;
  emit(sim, { type: 'move', action: 'softDrop' });
  lowerPiece(sim, piece, rows);
}

const HANDLERS: Record<Action, Handler> = {
  left: shift,
  right: shift,

  softDrop(sim, piece) {
    if (isResting(piece)) return fall(sim, piece);
    softDropBy(sim, piece, 1);
    return true;
  },

  hardDrop(sim, piece) {
    const rows = piece.landingY - piece.y;
    // A drop of no rows is not a move, so a turn just before it still counts as a spin.
    if (rows) lowerPiece(sim, piece, rows);
    sim.score = scoreWith(sim, rows * sim.settings.rules.dropPoints.hard, 'dropPoints.hard');
    emit(sim, { type: 'hardDrop', rows });
    lockAndEnter(sim, 'hardDrop');
    return true;
  },

  rotateCw: rotate,
  rotateCcw: rotate,
  rotate180: rotate,

  hold(sim) {
    if (!canHold(sim)) return false;
    const held = sim.hold;
    sim.hold = sim.block;
    sim.holdUsed = true;
    emit(sim, { type: 'hold', piece: sim.hold });
    enterPiece(sim, held ?? deal(sim));
    return true;
  },

  togglePreview(sim) {
    sim.previewOn = !sim.previewOn;
    sim.previewUsed ||= sim.previewOn;
    sim.snapshot = null;
    return true;
  },

  speedUp(sim) {
    const { rules } = sim.settings;
    const level = rules.levelAfterSpeedUp?.(sim.level) ?? sim.level;
    if (level === sim.level) return false;
    checkLevel(rules, 'the result of levelAfterSpeedUp', level);
    changeLevel(sim, level);
    return true;
  },
};

/** Returns whether the action changed the game. */
export function perform(sim: Simulation, action: Action): boolean {
  if (!sim.piece || !sim.settings.rules.actions.includes(action)) return false;
  const hasChanged = HANDLERS[action](sim, sim.piece, action);
  lockOnContact(sim);
  return hasChanged;
}

/** All the soft drops that a piece in the air has room for, as one move. */
export function softDropToFloor(sim: Simulation, piece: FallingPiece): boolean {
  if (!sim.settings.rules.actions.includes('softDrop')) return false;
  softDropBy(sim, piece, piece.landingY - piece.y);
  lockOnContact(sim);
  return true;
}
