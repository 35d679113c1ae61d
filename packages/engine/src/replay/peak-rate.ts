// Measures a game's fastest stretch, since a program could lower its average by idling.
import type { Simulation } from '../game/simulation';

/** Long enough that the few pieces which lock at once in a top out make no high rate. */
const WINDOW_MS = 2000;

interface RateMeter {
  /** Call this after each input and each stretch of time. */
  note(sim: Simulation): void;
  /** The most pieces that locked within one window, per second of it. */
  peak(): number;
}

export function createRateMeter(): RateMeter {
  /** For each piece, the time at which the step that locked it began. */
  const times: number[] = [];
  let oldest = 0;
  let most = 0;
  let lastTime = 0;
  return {
    note({ placed, time }) {
      while (times.length < placed) times.push(lastTime);
      while ((times[oldest] ?? Infinity) <= time - WINDOW_MS) oldest++;
      most = Math.max(most, times.length - oldest);
      lastTime = time;
    },
    peak: () => (most * 1000) / WINDOW_MS,
  };
}
