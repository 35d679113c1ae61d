import { expect } from 'vitest';
import type { Clock } from '../../index';

/**
 * Sleeps as a host would, up to `times` times, and expects nothing to change before it is due.
 * `look` gives objects that stay the same until something changes.
 */
export function expectNeverLate(clock: Clock, look: () => readonly object[], times = 12): void {
  for (let count = 0; count < times; count++) {
    const before = look();
    const wait = clock.timeUntilDue();
    expect(wait).toBeGreaterThan(0);
    clock.advance(Math.min(wait - 0.001, 100_000));
    for (const [index, state] of look().entries()) expect(state).toBe(before[index]);
    clock.advance(0.001);
  }
}
