import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame } from '../../index';
import { preparePiece } from '../../places/prepared-piece';
import { createSurfaceReader, dropRow } from '../surface';
import { classicVariants, messyGames } from '../testing/games';
import { Evaluator } from './evaluator';
import { DT10_WEIGHTS, UNITS } from './weights';

// More rows than any stack here, and as many as the evaluator counts transitions in.
const ROWS = 30;

const upTo = (length) => Array.from({ length }, (_, index) => index);
const sum = (values) => values.reduce((total, value) => total + Number(value), 0);

/** The seven features of a stack, cell by cell. `rows` starts at the floor. */
function stackFeatures(rows, width) {
  const isFilled = (x, y) => x < 0 || x >= width || y < 0 || !!rows[y]?.[x];
  const heights = upTo(width).map((x) => rows.findLastIndex((row) => row[x]) + 1);
  const isHole = (x, y) => !isFilled(x, y) && y < heights[x];
  const count = (rule) => sum(upTo(ROWS).flatMap((y) => upTo(width).map((x) => rule(x, y))));
  const emptyRun = (x, y) => (isFilled(x, y) ? 0 : 1 + emptyRun(x, y - 1));
  const steps = heights.slice(1).map((height, x) => height - heights[x]);
  return {
    rowTransitions:
      count((x, y) => isFilled(x, y) !== isFilled(x - 1, y)) +
      count((x, y) => x === width - 1 && !isFilled(x, y)),
    columnTransitions: count((x, y) => isFilled(x, y) !== isFilled(x, y - 1)) - width,
    holes: count(isHole),
    wells: count((x, y) => isFilled(x - 1, y) && isFilled(x + 1, y) && emptyRun(x, y)),
    holeDepth: count((x, y) => isFilled(x, y) && upTo(y).some((below) => isHole(x, below))),
    rowsWithHoles: sum(upTo(ROWS).map((y) => upTo(width).some((x) => isHole(x, y)))),
    distinctSteps: new Set(steps.filter((step) => Math.abs(step) <= 2)).size,
  };
}

function featuresOf(board, form, left, bottom) {
  const width = board[0].length;
  const isPiece = (x, y) => y >= bottom && ((form.masks[x - left] ?? 0) >> (y - bottom)) & 1;
  const rows = upTo(ROWS).map((y) =>
    upTo(width).map((x) => (isPiece(x, y) ? 'piece' : board.at(-1 - y)?.[x])),
  );
  const full = rows.filter((row) => row.every(Boolean));
  const rest = rows.filter((row) => !full.includes(row));
  return {
    landingHeight: bottom + (form.height - 1) / 2,
    erodedCells: full.length * sum(full.flat().map((cell) => cell === 'piece')),
    ...stackFeatures(rest, width),
  };
}

test('a placement is worth the weighted sum of the nine features', () => {
  let clearing = 0;
  const property = fc.property(messyGames(classicVariants([5, 6, 11], [6, 20])), (options) => {
    const { rules } = options;
    const state = createGame(options).getState();
    const surface = createSurfaceReader(rules)(state);
    const evaluator = new Evaluator(DT10_WEIGHTS, rules.width);
    evaluator.load(surface);
    for (const form of preparePiece(rules.pieces[options.seed % rules.pieces.length]).forms) {
      for (const x of upTo(rules.width - form.width + 1)) {
        const row = dropRow(surface, form, x);
        const features = featuresOf(state.board, form, x, row);
        const terms = Object.entries(features).map(([name, value]) => value * DT10_WEIGHTS[name]);
        expect(evaluator.value(form, x, row) / UNITS).toBeCloseTo(sum(terms), 6);
        if (features.erodedCells) clearing++;
      }
    }
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
  expect(clearing).toBeGreaterThan(10);
});
