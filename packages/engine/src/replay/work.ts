import { refuse } from '../formats/errors';
import type { Simulation } from '../game/simulation';
import { shapeOf } from '../pieces/piece';

// Work is counted in steps, each about one fall or key repeat, so every machine draws the same line.
const STEPS_PER_INPUT = 5;
const STEPS_PER_PIECE = 30;
/** A step counts once more for each of these cells in the largest piece. */
const CELLS_PER_STEP = 8;

// The allowance grows only with the inputs, so a short text cannot ask for much.
const FREE_STEPS = 1_000_000;
const EARNED_PER_INPUT = 2_500;
const MAX_STEPS = 1_000_000_000;

const SPAN_MS = 100;

interface WorkMeter {
  /** How many milliseconds may be played before the next charge. */
  safeSpan(): number;
  /** Counts the work since the last call and returns the total, or refuses to go on. */
  charge(inputsPlayed: number): number;
}

function stepsPerMs({ settings, heldKeys, level }: Simulation): number {
  // The clock counts microseconds, so nothing falls faster than one row in each.
  const fallTime = Math.max(0.001, settings.rules.fallTime(level) / settings.pace);
  const repeating = heldKeys.filter((key) => key.repeatIn < Infinity).length;
  if (!repeating && !settings.gravity) return 0;
  // Each span is a step too, however little happens in it.
  return 1 / SPAN_MS + repeating / settings.repeat.rate + (settings.gravity ? 1 / fallTime : 0);
}

export function createWorkMeter(sim: Simulation): WorkMeter {
  const sizes = sim.settings.rules.pieces.map((piece) => shapeOf(piece, 0).cells.length);
  const weight = Math.ceil(Math.max(...sizes) / CELLS_PER_STEP);
  let clockSteps = 0;
  let chargedTime = 0;
  let rate = 0;

  return {
    safeSpan: () => (rate ? SPAN_MS : Infinity),
    charge(inputsPlayed) {
      clockSteps += (sim.time - chargedTime) * rate;
      chargedTime = sim.time;
      rate = stepsPerMs(sim);
      const steps = clockSteps + inputsPlayed * STEPS_PER_INPUT + sim.madeCount * STEPS_PER_PIECE;
      const work = steps * weight;
      if (work > Math.min(MAX_STEPS, FREE_STEPS + inputsPlayed * EARNED_PER_INPUT)) {
        refuse('tooMuchWork', 'The replay asks for far more work than a played game of its size.');
      }
      return work;
    },
  };
}
