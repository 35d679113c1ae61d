import { freeze } from '../core/freeze';
import type { Simulation } from './simulation';
import { NONE } from './stack';
import type { GameState } from './state';

/** Draws the state up, unless nothing has changed since the last time. */
export function stateOf(sim: Simulation): GameState {
  sim.state ??= freeze({
    status: sim.status,
    score: sim.score,
    lines: sim.lines,
    level: sim.level,
    board: sim.stack.board,
    hiddenRows: sim.stack.hiddenRows,
    piece: freeze(sim.piece),
    next: sim.previewOn ? sim.next : NONE,
    hold: sim.hold,
    canHold: !!sim.piece && !sim.holdUsed && sim.settings.rules.actions.includes('hold'),
    dealt: sim.dealt,
  });
  return sim.state;
}
