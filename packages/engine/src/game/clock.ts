import { perform } from './actions';
import {
  DROP_GUARD,
  MAX_ADVANCE_MS,
  MICROS_PER_MS,
  STUCK_REPEATS,
  TOLERANCE_MS,
} from './constants';
import { fall, isResting, lockAndEnter, lockOnContact } from './falling';
import { type HeldKey, type Simulation, toMicros } from './simulation';

/** The sideways key pressed last, then Down. An earlier sideways key waits for its turn. */
function repeatingKeys({ heldKeys }: Simulation): HeldKey[] {
  return [
    ...heldKeys.filter(({ action }) => action === 'left' || action === 'right').slice(-1),
    ...heldKeys.filter(({ action }) => action === 'softDrop'),
  ];
}

/** Plays whole milliseconds, jumping from one due moment to the next. */
export function runClock(sim: Simulation, ms: number): void {
  const { rules, repeat, gravity, pace } = sim.settings;
  const rate = toMicros(repeat.rate);
  const keys = repeatingKeys(sim);
  let timeLeft = ms * MICROS_PER_MS;
  let blockedRepeats = 0;
  while (ms && sim.piece) {
    const rests = isResting(sim.piece);
    // In step mode, neither of these waits ever ends.
    let untilFall = Infinity;
    let untilLock = Infinity;
    if (gravity) {
      untilFall = Math.max(0, toMicros(rules.fallTime(sim.level), pace) - sim.sinceFall);
      if (rests && typeof rules.lock === 'number') {
        untilLock = sim.resetsLeft ? toMicros(rules.lock, pace) - sim.restTime : 0;
      }
    }
    let step = Math.min(timeLeft, untilFall, untilLock);
    for (const key of keys) step = Math.min(step, key.repeatIn);

    for (const key of keys) key.repeatIn -= step;
    if (rests) sim.restTime += step;
    sim.sinceFall += step;
    sim.sinceLock = Math.min(DROP_GUARD, sim.sinceLock + step);
    timeLeft -= step;

    // Of the things that are due at one instant, a repeat goes first and a lock last.
    const dueKey = keys.find((key) => !key.repeatIn);
    if (dueKey) {
      const { piece } = sim;
      dueKey.repeatIn = rate;
      perform(sim, dueKey.action);
      blockedRepeats = sim.piece === piece ? blockedRepeats + 1 : 0;
      // In step mode a blocked key stays blocked, so its other repeats can be skipped.
      if (!gravity && blockedRepeats > STUCK_REPEATS)
        dueKey.repeatIn += timeLeft - (timeLeft % rate);
    } else if (step === untilFall) {
      sim.sinceFall = 0;
      fall(sim, sim.piece);
      lockOnContact(sim);
    } else if (step === untilLock && (sim.resetsLeft || timeLeft)) {
      // With no resets left, the piece locks as soon as any time passes.
      lockAndEnter(sim, 'delay');
    } else {
      break;
    }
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
