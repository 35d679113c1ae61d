import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN_IDS } from '../games';
import { parseRoute } from '../links/route';
import { faultOf } from './faults';
import { MAX_TEXT_LENGTH } from './pasted-text';
import { MAX_AMOUNTS, MAX_PIECES, ROWS, rulesOf, withoutEmptyTop } from './puzzle';
import { decodePuzzle, encodePuzzle, puzzleHref } from './puzzle-code';
import { cleanTitle, isVisible } from './title';

const PUZZLE = {
  rules: 'classic',
  board: ['3.......o#', '####..####'],
  queue: ['O', 'F5m', 'I'],
  goal: { kind: 'lines', amount: 2 },
  title: 'Żółw 🐢',
};
const CODE = encodePuzzle(PUZZLE);
const LINK = `https://example.com/site/#/puzzle?puzzle=${CODE}`;

const anyRow = fc.string({
  unit: fc.constantFrom(...'...##1234567o'),
  minLength: 10,
  maxLength: 10,
});
const anyPuzzle = fc.constantFrom(...BUILT_IN_IDS).chain((rules) =>
  fc.record({
    rules: fc.constant(rules),
    board: fc.array(anyRow, { maxLength: ROWS, size: 'max' }).map(withoutEmptyTop),
    queue: fc.array(fc.constantFrom(...rulesOf(rules).pieces.map(({ name }) => name)), {
      maxLength: MAX_PIECES,
      size: 'max',
    }),
    title: fc
      .string({ unit: 'binary', size: 'medium' })
      .map((text) => cleanTitle(text) || undefined),
    goal: fc.oneof(
      fc.constantFrom({ kind: 'empty' }, { kind: 'dig' }, { kind: 'shape' }, { kind: 'none' }),
      ...Object.entries(MAX_AMOUNTS).map(([kind, max]) =>
        fc.integer({ min: 1, max }).map((amount) => ({ kind, amount })),
      ),
    ),
  }),
);

// These are in people's links. They must open as the same puzzles for ever.
test.each([
  [
    'mfp1-classic-lines2-o.f5m.i-g1uf-2salew',
    {
      rules: 'classic',
      board: ['#........#', '####..####'],
      queue: ['O', 'F5m', 'I'],
      goal: { kind: 'lines', amount: 2 },
    },
  ],
  [
    'mfp1-modern-empty-t-sfuv-ye49i6',
    { rules: 'modern', board: ['###...####', '####.#####'], queue: ['T'], goal: { kind: 'empty' } },
  ],
  [
    'mfp1-console-dig-i.l-fv-1a9jiy',
    { rules: 'console', board: ['.#########'], queue: ['I', 'L'], goal: { kind: 'dig' } },
  ],
  [
    'mfp1-quatris-score50-s.z--9nzjtj',
    { rules: 'quatris', board: [], queue: ['S', 'Z'], goal: { kind: 'score', amount: 50 } },
  ],
])('format 1 reads %s', (code, puzzle) => {
  expect(decodePuzzle(code)).toEqual({ ok: true, puzzle });
  expect(decodePuzzle(code.replace('--', '—'))).toEqual({ ok: true, puzzle });
});

test.each([
  [
    'mfp2-modern-shape-o.t-cdefghibj2b4a2b4-c5bbc3b3c5827720f09f90a2-ylizhc',
    {
      rules: 'modern',
      board: ['1234567#oo', '####..####'],
      queue: ['O', 'T'],
      goal: { kind: 'shape' },
      title: 'Żółw 🐢',
    },
  ],
  [
    'mfp2-classic-none-0-0-0-6s1zly',
    { rules: 'classic', board: [], queue: [], goal: { kind: 'none' } },
  ],
])('format 2 reads and writes %s', (code, puzzle) => {
  expect(decodePuzzle(code)).toEqual({ ok: true, puzzle });
  expect(encodePuzzle(puzzle)).toBe(code);
});

test.each([
  ['<b>100% "A&B"</b> #1?', '<b>100% "A&B"</b> #1?'],
  ['ﬁ パズル لغز 👩‍👩‍👧', 'ﬁ パズル لغز 👩‍👩‍👧'],
  ['two\r\nrows\u202e!', 'two rows !'],
  ['x'.repeat(61), 'x'.repeat(60)],
  [`${'x'.repeat(58)}👩‍👩‍👧`, 'x'.repeat(58)],
])('the title %j arrives as %j', (title, arrived) => {
  expect(decodePuzzle(encodePuzzle({ ...PUZZLE, title })).puzzle.title).toBe(arrived);
});

test('a title of spaces and unseen marks is no title', () => {
  expect([' \u200b\u3164', undefined, '🐢'].map(isVisible)).toEqual([false, false, true]);
});

test('any puzzle survives an address, needs no escapes, and can be checked for faults', () => {
  fc.assert(
    fc.property(anyPuzzle, (puzzle) => {
      const { hash } = new URL(puzzleHref('puzzle', puzzle), 'https://example.com/');
      expect(hash).toMatch(/^#\/puzzle\?puzzle=[a-z\d.-]{1,1100}$/);
      expect(decodePuzzle(parseRoute(hash).query.get('puzzle'))).toEqual({ ok: true, puzzle });
      expect(() => faultOf(puzzle)).not.toThrow();
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['a sentence', `Try "${LINK}". It is hard!`],
  ['Markdown', `[${LINK.slice(0, 60)}…](${LINK})`],
  ['a quoted mail', `> ${LINK.replace(/.{20}/g, '$&\r\n> ')}\r\n> Bye`],
  [
    'a redirect',
    `https://example.org/?to=${encodeURIComponent(LINK).replaceAll('-', '%252D')}&x=1`,
  ],
  ['typographic dashes', LINK.replaceAll('-', '–')],
  ['capitals', LINK.toUpperCase()],
  ['zero-width spaces', LINK.replaceAll('-', '-\u200b')],
])('a link is found in %s', (_, text) => {
  expect(decodePuzzle(text)).toEqual({ ok: true, puzzle: PUZZLE });
});

test('a code that is cut off anywhere says so, also with words after it', () => {
  for (let length = 0; length < CODE.length; length++) {
    const cut = CODE.slice(0, length);
    expect(decodePuzzle(cut), cut).toMatchObject({ cause: 'cutOff' });
    if (length > 4) expect(decodePuzzle(`${cut} see you`).message, cut).toContain('cut off');
  }
});

test('a code with any one character changed is refused', () => {
  for (const [index, character] of [...CODE].entries()) {
    for (const other of 'abcdefghijklmnopqrstuvwxyz0123456789.-'.replace(character, '')) {
      const changed = CODE.slice(0, index) + other + CODE.slice(index + 1);
      expect(decodePuzzle(changed).ok, changed).toBe(false);
    }
  }
});

test.each([
  [{ rules: 'chess' }, 'rules that this site does not know'],
  [{ goal: { kind: 'lines', amount: 0 } }, 'a goal that this site does not know'],
  [{ goal: { kind: 'lines', amount: 100 } }, 'a goal that this site does not know'],
  [{ rules: 'modern' }, 'a piece that its rules do not have'],
  [{ queue: Array(101).fill('T') }, 'more than 100 pieces'],
  [{ board: Array(21).fill('#.........') }, 'more than 20 rows'],
])('a sound check does not excuse %j', (changes, words) => {
  expect(decodePuzzle(encodePuzzle({ ...PUZZLE, ...changes })).message).toContain(words);
});

test.each([
  ['version', 'mfp3-anything'],
  ['noPuzzle', 'hello'],
  ['several', `${CODE} ${encodePuzzle({ ...PUZZLE, queue: [] })}`],
  ['tooLarge', CODE.padEnd(MAX_TEXT_LENGTH + 1)],
])('the cause %s is named', (cause, text) => {
  expect(decodePuzzle(text)).toMatchObject({ ok: false, cause });
});
