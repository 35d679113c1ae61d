import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasCell } from '../art/cells';
import { EXAMPLES } from './examples';
import {
  ALL_CELLS,
  COLUMNS,
  choosePiece,
  explain,
  move,
  PIECES,
  paint,
  positionOf,
  ROWS,
  shapeAt,
  turn,
} from './experiment';
import { MARGIN } from './Scene';
import { describeAxis, describeOutcome } from './wording';

test.each([
  ['Pushed out', 'The turn stands, pushed 2 columns to the right.'],
  ['Two axes', 'The turn stands: there is room for it.'],
  ['Both sides', 'Refused: it overlaps on both sides, so no push can help.'],
  ['Push blocked', 'Refused: the push meets something on the right.'],
])('the example "%s" shows what it says', (name, outcome) => {
  expect(describeOutcome(explain(EXAMPLES[name]))).toBe(outcome);
});

test('level axes are chosen by the direction', () => {
  const example = choosePiece(
    EXAMPLES['Two axes'],
    PIECES.find(({ name }) => name === 'I'),
  );
  expect(describeAxis(explain(turn(example, 'cw')))).toContain('the left one');
  expect(describeAxis(explain(turn(example, 'ccw')))).toContain('the right one');
});

test('on a board that is drawn full, a new piece makes its own room', () => {
  const small = choosePiece(
    EXAMPLES['Two axes'],
    PIECES.find(({ name }) => name === 'I1'),
  );
  const full = ALL_CELLS.reduce((experiment, cell) => paint(experiment, cell, true), small);
  expect(full.obstacles).toHaveLength(ALL_CELLS.length - 1);
  const cross = choosePiece(
    full,
    PIECES.find(({ name }) => name === 'X5'),
  );
  expect(cross.obstacles).toHaveLength(ALL_CELLS.length - 6);
});

test('whatever is done, the piece overlaps nothing and every step is in the picture', () => {
  const steps = [-1, 1].flatMap((by) => [
    { x: by, y: 0 },
    { x: 0, y: by },
  ]);
  const anyChange = fc.oneof(
    fc.tuple(fc.constant(turn), fc.constantFrom('cw', 'ccw')),
    fc.tuple(fc.constant(move), fc.constantFrom(...steps)),
    fc.tuple(fc.constant(choosePiece), fc.constantFrom(...PIECES)),
    fc.tuple(fc.constant(paint), fc.constantFrom(...ALL_CELLS), fc.boolean()),
  );
  const isWithin = (margin) => (cell) =>
    cell.x >= -margin && cell.x < COLUMNS + margin && cell.y >= -MARGIN && cell.y < ROWS + margin;
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(EXAMPLES)),
      fc.array(anyChange, { minLength: 60 }),
      (start, changes) => {
        let experiment = start;
        for (const [change, ...details] of changes) {
          experiment = change(experiment, ...details);
          const { cells } = shapeAt(experiment.piece, positionOf(experiment));
          const tried = explain(experiment)?.steps.flatMap((step) => step.cells) ?? [];
          expect(cells.some((cell) => hasCell(experiment.obstacles, cell))).toBe(false);
          expect(cells.every(isWithin(0)) && tried.every(isWithin(MARGIN))).toBe(true);
        }
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});
