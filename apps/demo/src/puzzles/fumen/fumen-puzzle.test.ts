import { createGame } from '@minofall/engine';
import fc from 'fast-check';
import { encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { sweep } from '../../../../../scripts/sweep';
import { faultOf } from '../faults';
import { optionsOf } from '../puzzle';
import { decodePuzzle, encodePuzzle } from '../puzzle-code';
import { whyOutOfReach } from '../reach';
import { puzzleFromPage } from './fumen-puzzle';
import { readFumen } from './read-fumen';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const NOTCHES = ['..######..', '..######..'];

const fieldOf = (rows, garbage) =>
  Field.create(rows.join('').replaceAll('#', 'X').replaceAll('.', '_'), garbage);
const place = (type, x, y, more = {}) => ({
  operation: { type, rotation: 'spawn', x, y },
  ...more,
});
const fumenOf = (rows, [first, ...rest] = [{}]) =>
  encoder.encode([{ field: fieldOf(rows), ...first }, ...rest]);

async function open(code, index = 0) {
  const { pages } = await readFumen(code);
  return puzzleFromPage(pages, pages[index]);
}

/** Plays the puzzle as it arrives from its link. */
function outcomeOf(puzzle, actions) {
  const game = createGame(optionsOf(decodePuzzle(encodePuzzle(puzzle)).puzzle));
  for (const action of actions) game.dispatch(action);
  return game.getState().outcome;
}

function expectWon({ puzzle, solution }) {
  expect(faultOf(puzzle) ?? whyOutOfReach(puzzle)).toBeUndefined();
  expect(
    outcomeOf(
      puzzle,
      solution.flatMap(({ actions }) => actions),
    ),
  ).toBe('won');
}

test('an opening that clears nothing is a shape to build, and another shape does not win', async () => {
  const found = await open('v115@vhCKJJzEJ+KJ');
  expect(found.puzzle).toMatchObject({ queue: ['L', 'O', 'J'], goal: { kind: 'shape' } });
  expect(found.puzzle.board.join('').replaceAll('.', '')).toBe('o'.repeat(12));
  expectWon(found);
  expect(outcomeOf(found.puzzle, ['hardDrop', 'hardDrop', 'hardDrop'])).toBe('outOfPieces');
});

test.each([
  [
    'pieces',
    NOTCHES,
    [place('O', 0, 0), place('O', 8, 0)],
    { board: NOTCHES, queue: ['O', 'O'], goal: { kind: 'empty' } },
  ],
  [
    'a quiz',
    NOTCHES,
    [place('O', 0, 0, { comment: '#Q=[](T)OOI;Two' }), place('O', 8, 0)],
    { queue: ['T', 'O', 'O'], goal: { kind: 'empty' }, title: 'Two' },
  ],
  [
    'a quiz that does not fit its pieces',
    NOTCHES,
    [place('O', 0, 0, { comment: '#Q=[](T)IOO' }), place('O', 8, 0)],
    { queue: ['O', 'O'] },
  ],
  [
    'a piece on its way',
    NOTCHES,
    [place('O', 4, 9, { flags: { lock: false } }), place('O', 0, 0)],
    { queue: ['O'] },
  ],
  [
    'a second board',
    NOTCHES,
    [place('O', 0, 0), place('T', 4, 0, { field: fieldOf([]) })],
    { queue: ['O'] },
  ],
  [
    'a mirror',
    NOTCHES,
    [place('O', 0, 0, { flags: { mirror: true } }), place('O', 0, 0)],
    { queue: ['O'] },
  ],
  [
    'a stack in colour',
    ['IIIITTT...'],
    [place('T', 8, 0)],
    { board: ['1111333...'], goal: { kind: 'lines', amount: 1 } },
  ],
  [
    'an answer in colour',
    ['OO######OO', 'OO######OO'],
    undefined,
    { board: NOTCHES, queue: ['O', 'O'], goal: { kind: 'empty' } },
  ],
  [
    'an answer drawn round a cleared row',
    ['OO####....', '######IIII', 'OO########'],
    undefined,
    { queue: ['I', 'O'], goal: { kind: 'lines', amount: 2 } },
  ],
  [
    'an opening in colour',
    ['OO........', 'OOIIII....'],
    undefined,
    { board: ['oo........', 'oooooo....'], goal: { kind: 'shape' } },
  ],
])('a fumen with %s is won by its own moves', async (_, rows, pages, puzzle) => {
  const found = await open(fumenOf(rows, pages));
  expect(found.puzzle).toMatchObject(puzzle);
  expectWon(found);
});

test.each([
  ['#Q=[T](O)O', ['T', 'O', 'O']],
  ['#Q=[] (s) z t i;Good luck', ['S', 'Z', 'T', 'I']],
])('the quiz %s has no answer, and so no goal', async (comment, queue) => {
  expect(await open(fumenOf(NOTCHES, [{ comment }]))).toMatchObject({
    ok: true,
    puzzle: { queue, goal: { kind: 'none' } },
  });
});

test('a quiz whose answer cannot be played says so, and is played freely', async () => {
  const found = await open(fumenOf(NOTCHES, [place('O', 3, 0, { comment: '#Q=[](O)O' })]));
  expect(found).toMatchObject({ ok: true, puzzle: { goal: { kind: 'none' } } });
  expect(found.note).toContain('drawn over the stack');
});

test('a long fumen is played a hundred pieces at a time, from any page', async () => {
  const code = fumenOf(
    [],
    Array.from({ length: 130 }, (_, index) => place('O', 2 * (index % 5), 0)),
  );
  const [first, later] = [await open(code), await open(code, 100)];
  expect([first, later].map(({ puzzle }) => puzzle.queue.length)).toEqual([100, 30]);
  expect(first.note).toContain('100 pieces at most');
  for (const found of [first, later]) expectWon(found);
});

test.each([
  [NOTCHES, [place('O', 3, 0)], 'page 1 is drawn over the stack'],
  [NOTCHES, [place('O', 3, 5)], 'page 1 hangs in the air'],
  [['###.......', ...NOTCHES], [place('O', 0, 0)], 'cannot be steered'],
  [['##########'], [place('O', 0, 1)], 'row is full'],
  [Array(21).fill('#.........'), undefined, '21 rows high'],
  [[], undefined, 'blank'],
  [NOTCHES, undefined, 'no pieces'],
  [['TTT.......'], undefined, 'as whole pieces'],
])('page %# says why it cannot be played', async (rows, pages, words) => {
  expect(await open(fumenOf(rows, pages))).toMatchObject({
    ok: false,
    note: expect.stringContaining(words),
  });
});

test('play stops before a piece that cannot be played, and says so', async () => {
  const found = await open(fumenOf(NOTCHES, [place('O', 0, 0), place('O', 8, 4)]));
  expect(found).toMatchObject({
    puzzle: { queue: ['O'] },
    note: expect.stringContaining('page 2 hangs'),
  });
  expectWon(found);
});

test('a page has its colours, its comment, its flags and the row under the floor', async () => {
  const first = {
    field: fieldOf(['IOTSZJL#..'], 'XXXX_XXXXX'),
    comment: 'せり上がり',
    flags: { rise: true, mirror: true },
  };
  const { pages } = await readFumen(encoder.encode([first, {}]));
  expect(pages).toMatchObject([
    {
      board: ['1234567#..'],
      garbage: '####.#####',
      comment: 'せり上がり',
      rises: true,
      mirrors: true,
    },
    { board: ['..#7654321', '#####.####'], garbage: '..........', rises: false },
  ]);
});

test('version 110 has a lower field', async () => {
  const digits = (value, count) =>
    Array.from({ length: count }, (_, at) => DIGITS[Math.floor(value / 64 ** at) % 64]).join('');
  const run = (change, cells) => digits((change + 8) * 220 + cells - 1, 2);
  const code = `v110@${run(0, 200)}${run(8, 6)}${run(0, 14)}${digits(1 + 8 * 2 + 32 * 207, 3)}`;
  expect((await open(code)).puzzle).toMatchObject({
    board: ['######....'],
    queue: ['I'],
    goal: { kind: 'empty' },
  });
});

const sometimes = (arbitrary, oneIn) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, { arbitrary, weight: 1 });
const anyRow = fc
  .tuple(fc.constantFrom(...'###IT'), fc.nat(6), fc.integer({ min: 1, max: 4 }))
  .map(([mark, left, gap]) => (mark.repeat(left) + '.'.repeat(gap)).padEnd(10, '#'));
const anyPage = fc.record({
  rows: sometimes(fc.array(anyRow, { maxLength: 4 }), 8),
  type: fc.constantFrom(...'IOTSZJL', undefined),
  rotation: fc.constantFrom('spawn', 'right', 'reverse', 'left'),
  x: fc.integer({ min: 2, max: 7 }),
  y: sometimes(fc.integer({ min: 2, max: 20 }), 10),
  comment: sometimes(
    fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.stringMatching(/^#Q=\[[IOT]?\]\([SZJL]\)[IOTSZJL]{0,8}$/),
    ),
    4,
  ),
  flags: sometimes(fc.record({ lock: fc.boolean(), rise: fc.boolean(), mirror: fc.boolean() }), 8),
});

/** Drops each piece that is given no height, so that most pages can be played. */
function encodeDropped(drafts) {
  let field = fieldOf([]);
  const pages = drafts.map(({ rows, type, rotation, x, y, comment, flags }) => {
    if (rows) field = fieldOf(rows, 'XXXX_XXXXX');
    const page = { field: rows && field.copy(), comment, flags };
    if (!type) return page;
    const operation = y
      ? { type, rotation, x, y }
      : field.put({ type, rotation, x, y: 20 }).operation();
    field.clearLine();
    return { ...page, operation };
  });
  return encoder.encode(pages);
}

test('any fumen opens, however it is broken over lines, and every goal is won by its own pages', async () => {
  const seen = new Set();
  const anyBreak = fc.constantFrom('?', '?\n', '? ', '');
  await fc.assert(
    fc.asyncProperty(
      fc.array(anyPage, { minLength: 1, maxLength: 6 }),
      anyBreak,
      async (drafts, mark) => {
        const { pages } = await readFumen(encodeDropped(drafts).replaceAll('?', mark));
        expect(pages.map(({ piece }) => piece?.name)).toEqual(drafts.map(({ type }) => type));
        for (const page of pages) {
          const found = puzzleFromPage(pages, page);
          expect(found.note).toMatch(/\.$/);
          seen.add(found.ok ? found.puzzle.goal.kind : 'refused');
          if (found.ok && found.puzzle.goal.kind !== 'none') expectWon(found);
        }
      },
    ),
    { seed: 1, numRuns: sweep(25, 80) },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['shape', 'lines', 'none', 'refused']));
});
