import type { Simulation } from './simulation';
import type { Stack } from './stack';
import type { GameState } from './state';

const { freeze } = Object;
const NONE: readonly never[] = /* @__PURE__ */ freeze([]);

/** Returns a function that draws up the state, reusing each part that has not changed. */
export function createSnapshotter(sim: Simulation): () => GameState {
  let state: GameState | undefined;
  let drawnStack: Stack | undefined;
  let board: GameState['board'] = NONE;
  let hiddenRows: GameState['board'] = NONE;

  return () => {
    if (state && !sim.changed) return state;
    const { stack, piece } = sim;
    if (stack !== drawnStack) {
      drawnStack = stack;
      board = freeze(stack.rows.slice(stack.hiddenCount));
      if (stack.hiddenCount) hiddenRows = freeze(stack.rows.slice(0, stack.hiddenCount));
    }
    sim.changed = false;
    state = freeze({
      status: sim.status,
      score: sim.score,
      lines: sim.lines,
      level: sim.level,
      board,
      hiddenRows,
      piece: piece && freeze(piece),
      next: sim.previewOn ? freeze(sim.next) : NONE,
      hold: sim.hold,
      canHold: !!piece && !sim.holdUsed && sim.settings.rules.actions.includes('hold'),
      dealt: freeze(sim.dealt),
    });
    return state;
  };
}
