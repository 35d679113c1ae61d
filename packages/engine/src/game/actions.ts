import { fits } from '../core/cells';
import type { Action } from '../rules/rule-set';
import { deal } from './dealer';
import { isResting, placePiece } from './falling';
import { enterPiece, fall, lockAndEnter, settle } from './flow';
import { changeLevel } from './lock';
import { announce, type Simulation } from './simulation';
import type { FallingPiece } from './state';

type Handler = (sim: Simulation, piece: FallingPiece, action: Action) => void;

const shift: Handler = (sim, piece, action) => {
  const x = piece.x + (action === 'left' ? -1 : 1);
  if (!fits(piece.cells, x, piece.y, sim.stack.isSolid)) return;
  placePiece(sim, x, piece.y, piece.rotation);
  announce(sim, { type: 'move', action: action as 'left' | 'right' });
};

const rotate: Handler = (sim, piece, action) => {
  const { rules } = sim.settings;
  const direction = rules.onlyDirection ?? (action === 'rotateCw' ? 'cw' : 'ccw');
  const turn = rules.turn(sim.kind, piece, direction, sim.stack.isSolid);
  if (!turn) return;
  placePiece(sim, turn.x, turn.y, turn.rotation);
  sim.lastTurn = turn;
  announce(sim, { type: 'rotate', direction, axis: turn.axis, retries: turn.retries });
};

// Stored replays depend on this order.
const HANDLERS: Record<Action, Handler> = {
  left: shift,
  right: shift,

  softDrop(sim, piece) {
    if (!isResting(piece)) {
      sim.sinceFall = 0;
      sim.score += sim.settings.rules.dropPoints.soft;
      announce(sim, { type: 'move', action: 'softDrop' });
    }
    fall(sim, piece);
  },

  hardDrop(sim, piece) {
    const rows = piece.landingY - piece.y;
    // A drop of no rows is no move, so it leaves a spin standing.
    if (rows) placePiece(sim, piece.x, piece.landingY, piece.rotation);
    sim.score += rows * sim.settings.rules.dropPoints.hard;
    announce(sim, { type: 'hardDrop', rows });
    lockAndEnter(sim, 'hardDrop');
  },

  rotateCw: rotate,
  rotateCcw: rotate,

  hold(sim) {
    if (sim.holdUsed) return;
    const held = sim.hold;
    sim.hold = sim.block;
    sim.holdUsed = true;
    announce(sim, { type: 'hold', piece: sim.hold });
    enterPiece(sim, held ?? deal(sim));
  },

  togglePreview(sim) {
    sim.previewOn = !sim.previewOn;
    sim.previewUsed ||= sim.previewOn;
    sim.state = null;
  },

  speedUp: (sim) => changeLevel(sim, sim.settings.rules.levelAfterSpeedUp?.(sim.level)),
};

export const ACTIONS = /* @__PURE__ */ Object.keys(HANDLERS) as readonly Action[];

export function perform(sim: Simulation, action: Action): void {
  if (!sim.piece || !sim.settings.rules.actions.includes(action)) return;
  HANDLERS[action](sim, sim.piece, action);
  settle(sim);
}
