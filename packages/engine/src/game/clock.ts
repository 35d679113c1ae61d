import { DROP_GUARD, MAX_ADVANCE_MS, MICROS_PER_MS, TOLERANCE_MS } from './constants';
import { fall, isResting, lockAndEnter, lockOnContact, lowerPiece } from './falling';
import { ageGarbage } from './garbage';
import { timeUntilReady } from './garbage-queue';
import { moveByKey, repeatInterval } from './held-keys';
import { checkpointAfterLock } from './history';
import { finishGame, type HeldKey, publish, type Simulation, toMicros } from './simulation';
import type { FallingPiece } from './state';
import { WORK } from './work';

/** The sideways key pressed last, then Down. An earlier sideways key waits for its turn. */
function repeatingKeys({ heldKeys }: Simulation): HeldKey[] {
  let sideways: HeldKey | undefined;
  let down: HeldKey | undefined;
  for (const key of heldKeys) {
    if (key.action === 'softDrop') down = key;
    else if (key.action === 'left' || key.action === 'right') sideways = key;
  }
  const keys = sideways ? [sideways] : [];
  if (down) keys.push(down);
  return keys;
}

/** Microseconds from one fall to the next. In step mode, `Infinity`. */
function fallInterval({ settings, level }: Simulation): number {
  return settings.gravity ? toMicros(settings.rules.fallTime(level), settings.pace) : Infinity;
}

/** Microseconds until the lock delay runs out, if it is running. */
function timeUntilLock({ settings, piece, resetsLeft, restTime }: Simulation): number {
  const { lock } = settings.rules;
  if (!settings.gravity || typeof lock !== 'number' || !piece || !isResting(piece)) return Infinity;
  return resetsLeft ? toMicros(lock, settings.pace) - restTime : 0;
}

/**
 * What is left of `wait` after `step`, if it starts again as `interval` each time that it runs out.
 * One that runs out at the very end of the step gives 0, so that it takes its turn in that instant.
 */
function waitAfter(step: number, wait: number, interval: number): number {
  return step <= wait ? wait - step : (interval - ((step - wait) % interval)) % interval;
}

/** How many falls can pass in one step: those that do not land or lock the piece, or free a key. */
function fallsToSkip(sim: Simulation, piece: FallingPiece, keys: readonly HeldKey[]): number {
  if (isResting(piece)) return sim.settings.rules.lock === 'blocked' ? 0 : Infinity;
  return keys.some((key) => key.blockedAt === piece) ? 0 : piece.landingY - piece.y - 1;
}

/** Delays the sideways repeats until `wait` has passed. */
function applyDasCut(keys: readonly HeldKey[], wait: number): void {
  for (const key of keys)
    if (key.action !== 'softDrop') key.repeatIn = Math.max(key.repeatIn, wait);
}

/** Returns whether the key was due and changed the game. */
function repeatIfDue(sim: Simulation, key: HeldKey): boolean {
  if (key.repeatIn) return false;
  key.hasRepeated = true;
  key.repeatIn = repeatInterval(sim.handling, key);
  if (key.blockedAt === sim.piece) return false;
  const hasChanged = moveByKey(sim, key);
  if (!hasChanged) key.blockedAt = sim.piece;
  return hasChanged;
}

/**
 * Plays whole milliseconds, jumping from one change to the next. It stops early, at the end of a
 * millisecond, once `maxWork` is passed or undo needs a checkpoint.
 */
function playSpan(sim: Simulation, ms: number, maxWork: number): void {
  const { history, placed, time: start } = sim;
  const keys = repeatingKeys(sim);
  let length = ms * MICROS_PER_MS;
  let elapsed = 0;
  while (sim.piece) {
    const { piece } = sim;
    const rests = isResting(piece);
    const interval = fallInterval(sim);
    const untilFall = Math.max(0, interval - sim.sinceFall);
    const untilLock = timeUntilLock(sim);

    sim.work += WORK.tick;
    // Undo goes back to the millisecond of a lock, so the clock stops wherever there may be one.
    if (sim.work > maxWork || (history && (sim.placed !== placed || !untilLock))) {
      length = Math.max(1, Math.ceil(elapsed / MICROS_PER_MS)) * MICROS_PER_MS;
    }

    if (sim.cutLeft) applyDasCut(keys, sim.cutLeft);

    // A blocked key's repeats change nothing, so the step does not stop for them.
    let step = Math.min(length - elapsed, untilLock);
    for (const key of keys) if (key.blockedAt !== piece) step = Math.min(step, key.repeatIn);
    if (step > untilFall) {
      step = Math.min(step, untilFall + fallsToSkip(sim, piece, keys) * interval);
    }

    for (const key of keys)
      key.repeatIn = waitAfter(step, key.repeatIn, repeatInterval(sim.handling, key));
    if (step > untilFall) {
      sim.sinceFall = interval - waitAfter(step, untilFall, interval);
      if (!rests) lowerPiece(sim, piece, Math.ceil((step - untilFall) / interval));
    } else {
      sim.sinceFall += step;
    }
    if (rests) sim.restTime += step;
    sim.sinceLock = Math.min(DROP_GUARD, sim.sinceLock + step);
    sim.cutLeft = Math.max(0, sim.cutLeft - step);
    elapsed += step;
    // Kept up to date, so that the clock stops in the millisecond in which the game ends or throws.
    sim.time = start + Math.ceil(elapsed / MICROS_PER_MS);
    if (sim.garbage) ageGarbage(sim, sim.garbage, start + elapsed / MICROS_PER_MS);

    // Of the things that are due at one instant, a repeat goes first and a lock last.
    if (keys.some((key) => repeatIfDue(sim, key))) continue;
    if (sim.sinceFall >= interval) {
      sim.sinceFall = 0;
      fall(sim, sim.piece);
      lockOnContact(sim);
    } else if (step === untilLock && (sim.resetsLeft || elapsed < length)) {
      // With no resets left, the piece locks as soon as any time passes.
      lockAndEnter(sim, 'delay');
    } else if (elapsed === length) {
      break;
    }
  }
}

/** Plays whole milliseconds as far as the time limit, or fewer once `maxWork` is passed. */
export function runClock(sim: Simulation, ms: number, maxWork = Infinity): void {
  const { history } = sim;
  const timeLimit = sim.settings.limit?.time ?? Infinity;
  const end = Math.min(sim.time + ms, timeLimit);
  try {
    while (sim.piece && sim.time < end) {
      playSpan(sim, end - sim.time, maxWork);
      if (history) checkpointAfterLock(sim, history);
      if (sim.work > maxWork) break;
    }
  } catch (error) {
    // The caller ends the game, and a follower has to come as far as the same error.
    publish(sim, { type: 'over' });
    throw error;
  }
  if (sim.piece && sim.time === timeLimit) finishGame(sim, 'timeUp');
  if (sim.outcome) publish(sim, { type: 'over' });
}

/**
 * Whole milliseconds, one at least, until time alone can next change the game. So no piece can
 * lock before the last of them.
 */
export function timeUntilDue(sim: Simulation): number {
  const { piece, settings, garbage, time } = sim;
  if (!piece || sim.status !== 'playing') return Infinity;
  const keys = repeatingKeys(sim).filter((key) => key.blockedAt !== piece);
  const canFall = !isResting(piece) || settings.rules.lock === 'blocked';
  const untilMove = Math.min(
    canFall ? fallInterval(sim) - sim.sinceFall : Infinity,
    timeUntilLock(sim),
    ...keys.map((key) => key.repeatIn),
  );
  const wait = Math.min(
    untilMove / MICROS_PER_MS,
    garbage ? timeUntilReady(garbage) : Infinity,
    (settings.limit?.time ?? Infinity) - time,
  );
  return Math.max(1, Math.ceil(wait));
}

/** The whole milliseconds that are to be played. The fraction of one is kept for the next call. */
export function takeWholeMs(clock: { timeFraction: number }, ms: number): number {
  const total = clock.timeFraction + Math.min(ms, MAX_ADVANCE_MS);
  const whole = Math.floor(total + TOLERANCE_MS);
  clock.timeFraction = total - whole;
  return whole;
}

/** Plays any length of time. */
export function advanceTime(sim: Simulation, ms: number): void {
  runClock(sim, takeWholeMs(sim, ms));
}
