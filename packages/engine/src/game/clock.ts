import { perform } from './actions';
import {
  DROP_GUARD,
  MAX_ADVANCE_MS,
  MICROS_PER_MS,
  STUCK_REPEATS,
  TOLERANCE_MS,
} from './constants';
import { fall, isResting, lockAndEnter, lockOnContact } from './falling';
import { noteLocks } from './history';
import { finishGame, type HeldKey, type Simulation, toMicros } from './simulation';

/** The sideways key pressed last, then Down. An earlier sideways key waits for its turn. */
function repeatingKeys({ heldKeys }: Simulation): HeldKey[] {
  return [
    ...heldKeys.filter(({ action }) => action === 'left' || action === 'right').slice(-1),
    ...heldKeys.filter(({ action }) => action === 'softDrop'),
  ];
}

/** Microseconds until gravity moves the piece. In step mode, it never does. */
function timeUntilFall({ settings, level, sinceFall }: Simulation): number {
  if (!settings.gravity) return Infinity;
  return Math.max(0, toMicros(settings.rules.fallTime(level), settings.pace) - sinceFall);
}

/** Microseconds until the lock delay runs out, if it is running. */
function timeUntilLock({ settings, piece, resetsLeft, restTime }: Simulation): number {
  const { lock } = settings.rules;
  if (!settings.gravity || typeof lock !== 'number' || !piece || !isResting(piece)) return Infinity;
  return resetsLeft ? toMicros(lock, settings.pace) - restTime : 0;
}

/** Plays whole milliseconds, jumping from one due moment to the next. */
function playSpan(sim: Simulation, ms: number): void {
  const { repeat, gravity } = sim.settings;
  const rate = toMicros(repeat.rate);
  const keys = repeatingKeys(sim);
  let timeLeft = ms * MICROS_PER_MS;
  let blockedRepeats = 0;
  while (sim.piece) {
    const rests = isResting(sim.piece);
    const untilFall = timeUntilFall(sim);
    const untilLock = timeUntilLock(sim);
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

/** Milliseconds up to the end of the one in which something next falls due. */
function msUntilDue(sim: Simulation): number {
  const repeats = repeatingKeys(sim).map((key) => key.repeatIn);
  const wait = Math.min(timeUntilFall(sim), timeUntilLock(sim), ...repeats);
  return Math.max(1, Math.ceil(wait / MICROS_PER_MS));
}

/** Plays whole milliseconds, as far as the time limit. */
export function runClock(sim: Simulation, ms: number): void {
  const { history } = sim;
  const timeLimit = sim.settings.limit?.time ?? Infinity;
  const end = Math.min(sim.time + ms, timeLimit);
  while (sim.piece && sim.time < end) {
    // Undo goes back to the millisecond of a lock, so the clock stops wherever there may be one.
    playSpan(sim, Math.min(end - sim.time, history ? msUntilDue(sim) : Infinity));
    if (history) noteLocks(sim, history);
  }
  if (sim.piece && sim.time === timeLimit) finishGame(sim, 'timeUp');
}

/** Plays any length of time. The fraction of a millisecond is kept for the next call. */
export function advanceTime(sim: Simulation, ms: number): void {
  const total = sim.timeFraction + Math.min(ms, MAX_ADVANCE_MS);
  const whole = Math.floor(total + TOLERANCE_MS);
  sim.timeFraction = total - whole;
  runClock(sim, whole);
}
