import { perform } from './actions';
import { isResting } from './falling';
import { fall, lockAndEnter, settle } from './flow';
import { DROP_GUARD, type HeldKey, MICROS_PER_MS, type Simulation } from './simulation';
import type { FallingPiece } from './state';

// Bounds the work of one call in a game that cannot end by itself.
const MAX_ADVANCE_MS = 24 * 60 * 60 * 1000;

// Forgives the rounding in sums such as 60 × (1000 / 60).
const TOLERANCE_MS = 1e-6;

function atPace(sim: Simulation, ms: number): number {
  return Math.max(1, Math.round((ms * MICROS_PER_MS) / sim.settings.pace));
}

function untilFall(sim: Simulation): number {
  const { gravity, rules } = sim.settings;
  return gravity ? Math.max(0, atPace(sim, rules.fallTime(sim.level)) - sim.sinceFall) : Infinity;
}

function untilLock(sim: Simulation, piece: FallingPiece): number {
  const { gravity, rules } = sim.settings;
  if (!gravity || typeof rules.lock !== 'number' || !isResting(piece)) return Infinity;
  return sim.resetsLeft ? atPace(sim, rules.lock) - sim.restTime : 0;
}

/** The sideways key pressed last, then Down. An earlier sideways key waits for its turn. */
function repeatingKeys({ heldKeys }: Simulation): HeldKey[] {
  const sideways = heldKeys.filter(({ action }) => action === 'left' || action === 'right');
  return [...sideways.slice(-1), ...heldKeys.filter(({ action }) => action === 'softDrop')];
}

/** Plays what is due at this instant, one thing a call. Tells whether anything was. */
function playDue(sim: Simulation, piece: FallingPiece, keys: HeldKey[], timeLeft: number): boolean {
  const dueKey = keys.find((key) => key.repeatIn === 0);
  if (dueKey) {
    dueKey.repeatIn = Math.round(sim.settings.repeat.rate * MICROS_PER_MS);
    perform(sim, dueKey.action);
  } else if (untilFall(sim) === 0) {
    sim.sinceFall = 0;
    fall(sim, piece);
    settle(sim);
  } else if (untilLock(sim, piece) === 0 && (sim.resetsLeft || timeLeft)) {
    // With no resets left, the lock waits only for some time to pass.
    lockAndEnter(sim, piece, 'delay');
  } else {
    return false;
  }
  return true;
}

/** Plays whole milliseconds, jumping from one due moment to the next. */
export function runClock(sim: Simulation, ms: number): void {
  if (ms === 0) return;
  const keys = repeatingKeys(sim);
  let timeLeft = ms * MICROS_PER_MS;
  while (sim.piece) {
    if (playDue(sim, sim.piece, keys, timeLeft)) continue;
    if (!timeLeft) break;
    let step = Math.min(timeLeft, untilFall(sim), untilLock(sim, sim.piece));
    for (const key of keys) step = Math.min(step, key.repeatIn);
    for (const key of keys) key.repeatIn -= step;
    if (isResting(sim.piece)) sim.restTime += step;
    sim.sinceFall += step;
    sim.sinceLock = Math.min(DROP_GUARD, sim.sinceLock + step);
    timeLeft -= step;
  }
  // The clock stops in the millisecond in which the game ends.
  sim.time += ms - Math.floor(timeLeft / MICROS_PER_MS);
}

/** Plays any length of time. The fraction of a millisecond is kept for the next call. */
export function advanceTime(sim: Simulation, ms: number): void {
  const total = sim.timeFraction + Math.min(ms, MAX_ADVANCE_MS);
  const whole = Math.floor(total + TOLERANCE_MS);
  sim.timeFraction = total - whole;
  runClock(sim, whole);
}
