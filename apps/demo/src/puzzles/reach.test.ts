import { createGame, lockPlaces } from '@minofall/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { BUILT_IN_IDS } from '../games';
import { lessonOf } from '../lessons/lessons';
import { faultOf } from './faults';
import { optionsOf, rulesOf } from './puzzle';
import { whyOutOfReach } from './reach';

const PUZZLE = {
  rules: 'classic',
  board: ['####..####', '####..####'],
  queue: ['O'],
  goal: { kind: 'lines', amount: 2 },
};

const points = (amount) => ({ kind: 'score', amount });

test.each([
  [{}],
  [{ goal: { kind: 'empty' } }],
  [{ goal: points(4) }],
  [{ board: ['#.........', '1234..5677'], goal: { kind: 'lines', amount: 1 } }],
  [{ board: ['oo........', 'oo........'], goal: { kind: 'shape' } }],
  [{ rules: 'modern', queue: ['T', 'O'], goal: { kind: 'empty' } }],
  [{ board: [], goal: { kind: 'none' } }],
])('%j is within reach', (changes) => {
  expect(whyOutOfReach({ ...PUZZLE, ...changes })).toBeUndefined();
});

test.each([
  [{ goal: { kind: 'lines', amount: 3 } }, 'at least 14 cells filled, and the pieces have 4'],
  [{ board: [], goal: { kind: 'empty' } }, 'at least 10 cells'],
  [{ board: ['ooooo.....'], goal: { kind: 'shape' } }, 'at least 5 cells'],
  [{ board: ['#.........'], queue: ['O', 'O', 'O'], goal: { kind: 'empty' } }, 'never add up'],
  [{ goal: points(5) }, 'worth 4 points at most'],
  [{ queue: ['T'] }, 'No way of placing this piece'],
  [{ board: ['####.#####'], queue: ['O', 'O'], goal: { kind: 'dig' } }, 'No way of placing'],
  [{ board: ['oooo......'], goal: { kind: 'shape' } }, 'No way of placing'],
  ...BUILT_IN_IDS.map((rules) => [{ rules, queue: ['O', 'T'], goal: points(999_999) }, 'at most']),
])('%j is out of reach', (changes, words) => {
  expect(whyOutOfReach({ ...PUZZLE, ...changes })).toContain(words);
});

test('the T-spin of its lesson is within reach', () => {
  expect(whyOutOfReach(lessonOf('t-spin').puzzle)).toBeUndefined();
});

/** Rows with a shaft through them, so that many plays clear something. */
const anyBoard = fc
  .tuple(fc.nat(6), fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 6 }))
  .map(([left, widths]) =>
    widths
      .sort()
      .reverse()
      .map((width) => ('#'.repeat(left) + '.'.repeat(width)).padEnd(10, '#')),
  );

const anyStart = fc.constantFrom(...BUILT_IN_IDS).chain((rules) =>
  fc.record({
    rules: fc.constant(rules),
    board: anyBoard,
    queue: fc.array(fc.constantFrom(...rulesOf(rules).pieces.map(({ name }) => name)), {
      minLength: 1,
      maxLength: 5,
    }),
    goal: fc.constant({ kind: 'none' }),
  }),
);

test('nothing that some play achieves is ever called out of reach', () => {
  const seen = new Set();
  fc.assert(
    fc.property(anyStart, fc.infiniteStream(fc.nat()), (start, dice) => {
      const game = createGame(optionsOf(start));
      const roll = (sides) => dice.next().value % sides;
      while (!game.getState().outcome) {
        for (const action of ['hold', 'speedUp']) if (!roll(3)) game.dispatch(action);
        const state = game.getState();
        const places = lockPlaces(rulesOf(start.rules), state, state.piece);
        const most = Math.max(...places.map(({ rows }) => rows.length));
        const best = places.filter(({ rows }) => rows.length === most);
        for (const action of best[roll(best.length)].actions) game.dispatch(action);
        const { score, lines, board } = game.getState();
        const blocks = board.flat().filter(Boolean);
        const achieved = [
          score > 0 && points(score),
          lines > 0 && { kind: 'lines', amount: lines },
          !blocks.length && { kind: 'empty' },
          start.board.length > 0 && blocks.every(({ id }) => id > 0) && { kind: 'dig' },
        ];
        for (const goal of achieved.filter(Boolean)) {
          seen.add(goal.kind);
          expect(faultOf({ ...start, goal }) ?? whyOutOfReach({ ...start, goal })).toBeUndefined();
        }
      }
    }),
    { seed: 1, numRuns: sweep(100, 300) },
  );
  expect(seen).toEqual(new Set(['score', 'lines', 'empty', 'dig']));
});
