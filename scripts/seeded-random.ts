// Runs before each file of unit tests. A game with no `seed` takes one from `Math.random`, so
// without this a test could meet another game on each run.
import { beforeEach } from 'vitest';
import { randomBelow } from '../packages/engine/src/core/random.ts';

const RANGE = 2 ** 32;
let draws = 0;

Math.random = (): number => randomBelow(RANGE, 1, draws++) / RANGE;

beforeEach(() => {
  draws = 0;
});
