import { DROP_GUARD, MAX_ADVANCE_MS, MICROS_PER_MS, TOLERANCE_MS } from './constants';
import { endDelay, fall, isResting, lockAndEnter, lockOnContact, lowerPiece } from './falling';
import { ageGarbage } from './garbage';
import { timeUntilReady } from './garbage-queue';
import { moveByKey, repeatInterval } from './held-keys';
import { checkpointAfterLock, needsCheckpoint } from './history';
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

/** Whether a key's next repeat can change nothing, so that the clock need not stop for it. */
function isIdle(key: HeldKey, piece: FallingPiece | null): boolean {
  return piece ? key.blockedAt === piece : key.hasRepeated;
}

/** Microseconds from one fall to the next. In step mode and in a delay, `Infinity`. */
function fallInterval({ settings, level, piece }: Simulation): number {
  if (!settings.gravity || !piece) return Infinity;
  return toMicros(settings.rules.fallTime(level), settings.pace);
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
  if (isIdle(key, sim.piece)) return false;
  const hasChanged = moveByKey(sim, key);
  if (!hasChanged) key.blockedAt = sim.piece;
  return hasChanged;
}

/**
 * Plays whole milliseconds, jumping from one change to the next. It stops early, at the end of a
 * millisecond, once `maxWork` is passed or undo needs a checkpoint.
 */
function playSpan(sim: Simulation, ms: number, maxWork: number): void {
  const { history, time: start } = sim;
  const keys = repeatingKeys(sim);
  let length = ms * MICROS_PER_MS;
  let elapsed = 0;
  while (!sim.outcome) {
    const { piece } = sim;
    const rests = !!piece && isResting(piece);
    const interval = fallInterval(sim);
    const untilFall = Math.max(0, interval - sim.sinceFall);
    const untilLock = timeUntilLock(sim);

    sim.work += WORK.tick;
    // Undo goes back to the millisecond of a lock, so the clock stops wherever there may be one.
    if (sim.work > maxWork || (history && (!untilLock || needsCheckpoint(sim, history)))) {
      length = Math.max(1, Math.ceil(elapsed / MICROS_PER_MS)) * MICROS_PER_MS;
    }

    if (sim.cutLeft) applyDasCut(keys, sim.cutLeft);

    let step = Math.min(length - elapsed, piece ? untilLock : sim.delayLeft);
    for (const key of keys) if (!isIdle(key, piece)) step = Math.min(step, key.repeatIn);
    if (piece && step > untilFall) {
      step = Math.min(step, untilFall + fallsToSkip(sim, piece, keys) * interval);
    }

    for (const key of keys)
      key.repeatIn = waitAfter(step, key.repeatIn, repeatInterval(sim.handling, key));
    if (!piece) {
      sim.delayLeft -= step;
    } else if (step > untilFall) {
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

    // Of the things that are due at one instant, a repeat goes first, and a lock or an entry last.
    if (keys.some((key) => repeatIfDue(sim, key))) continue;
    if (!sim.piece && !sim.delayLeft) {
      endDelay(sim);
      lockOnContact(sim);
    } else if (sim.piece && sim.sinceFall >= interval) {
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
    while (!sim.outcome && sim.time < end) {
      playSpan(sim, end - sim.time, maxWork);
      if (history) checkpointAfterLock(sim, history);
      if (sim.work > maxWork) break;
    }
  } catch (error) {
    // The caller ends the game, and a follower has to come as far as the same error.
    publish(sim, { type: 'over' });
    throw error;
  }
  if (!sim.outcome && sim.time === timeLimit) finishGame(sim, 'timeUp');
  if (sim.outcome) publish(sim, { type: 'over' });
}

/** Microseconds until a fall, a lock or a held key can next move the piece. */
function timeUntilMove(sim: Simulation, piece: FallingPiece): number {
  const keys = repeatingKeys(sim).filter((key) => !isIdle(key, piece));
  const canFall = !isResting(piece) || sim.settings.rules.lock === 'blocked';
  return Math.min(
    canFall ? fallInterval(sim) - sim.sinceFall : Infinity,
    timeUntilLock(sim),
    ...keys.map((key) => key.repeatIn),
  );
}

/**
 * Whole milliseconds, one at least, until time alone can next change the game. So no piece can
 * lock before the last of them.
 */
export function timeUntilDue(sim: Simulation): number {
  const { piece, settings, garbage, time } = sim;
  if (sim.status !== 'playing') return Infinity;
  const wait = Math.min(
    (piece ? timeUntilMove(sim, piece) : sim.delayLeft) / MICROS_PER_MS,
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
