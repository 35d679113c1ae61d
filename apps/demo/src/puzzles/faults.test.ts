import { expect, test } from 'vitest';
import { faultOf } from './faults';

const PUZZLE = {
  rules: 'classic',
  board: ['####..####', '####..####'],
  queue: ['O'],
  goal: { kind: 'lines', amount: 2 },
};

test.each([
  [{}],
  [{ goal: { kind: 'empty' } }],
  [{ goal: { kind: 'score', amount: 4 } }],
  [{ board: ['#.........', '####..####'], goal: { kind: 'lines', amount: 1 } }],
  [{ board: ['####..####', '..........', '####..####'], goal: { kind: 'dig' } }],
])('%j has no fault', (changes) => {
  expect(faultOf({ ...PUZZLE, ...changes })).toBeUndefined();
});

test.each([
  [{ queue: [] }, 'no pieces'],
  [{ board: [], goal: { kind: 'dig' } }, 'nothing to dig'],
  [{ board: ['##########'] }, 'full already'],
  [{ board: ['1234567###'] }, 'full already'],
  [{ goal: { kind: 'shape' } }, 'no shape'],
  [{ board: ['oo........'], goal: { kind: 'dig' } }, 'nothing to dig'],
  [{ board: Array(20).fill('.#########') }, 'no room'],
  // The piece enters, touches the stack and locks, before the player has had a move.
  [{ board: Array(18).fill('.#########') }, 'no room'],
])('%j has a fault', (changes, words) => {
  expect(faultOf({ ...PUZZLE, ...changes })).toContain(words);
});
