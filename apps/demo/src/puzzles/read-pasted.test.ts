import fc from 'fast-check';
import { encoder, Field } from 'tetris-fumen';
import { describe, expect, test } from 'vitest';
import { search } from '../lessons/testing/search';
import { MAX_TEXT_LENGTH } from './pasted-text';
import { optionsOf } from './puzzle';
import { encodePuzzle } from './puzzle-code';
import { readPasted } from './read-pasted';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

const fieldOf = (rows) => Field.create(rows.join('').replaceAll('#', 'X').replaceAll('.', '_'));
const place = (type, x, y, more = {}) => ({
  operation: { type, rotation: 'spawn', x, y },
  ...more,
});
const fumenOf = (rows, [first, ...rest]) =>
  encoder.encode([{ field: fieldOf(rows), ...first }, ...rest]);
const puzzleOf = async (rows, pages) => (await readPasted(fumenOf(rows, pages))).puzzle;

const BOARD = ['##........', '##....####', '#.####....'];
const FUMEN = fumenOf(BOARD, [
  place('I', 7, 0, { comment: 'left mind the Bar gap Bar first first' }),
  place('I', 3, 1),
  place('O', 2, 1),
]);
const PUZZLE = {
  rules: 'modern',
  board: BOARD,
  queue: ['I', 'I', 'O'],
  goal: { kind: 'lines', amount: 1 },
};
const DATA = FUMEN.slice('v115@'.length);
const UNBROKEN = FUMEN.replaceAll('?', '');

describe('the pieces and the goal', () => {
  const NOTCHES = ['..######..', '..######..'];

  test('come from the pages, and what they achieve can be achieved here', async () => {
    const puzzle = await puzzleOf(NOTCHES, [place('O', 0, 0), place('O', 8, 0)]);
    expect(puzzle).toMatchObject({ board: NOTCHES, queue: ['O', 'O'], goal: { kind: 'empty' } });
    expect(search(optionsOf(puzzle), { moves: ['left', 'right', 'hardDrop'] })).not.toBeNull();
  });

  test.each([
    ['#Q=[](O)O', ['O', 'O'], { kind: 'empty' }],
    ['#Q=[T](O)O', ['T', 'O', 'O'], { kind: 'empty' }],
    ['#Q=[] (s) z t i;Good luck', ['S', 'Z', 'T', 'I'], { kind: 'lines', amount: 1 }],
    ['#Q=[]()', [], { kind: 'lines', amount: 1 }],
    ['Just a board', [], { kind: 'lines', amount: 1 }],
  ])('come from the comment %s', async (comment, queue, goal) => {
    const field = fieldOf(NOTCHES);
    const { puzzle } = await readPasted(encoder.encode([{ field, comment }]));
    expect(puzzle).toEqual({ rules: 'modern', board: NOTCHES, queue, goal });
  });

  test('a quiz gives the order, and its pages the goal', async () => {
    const pages = [place('O', 0, 0, { comment: '#Q=[](T)OOI' }), place('O', 8, 0)];
    expect(await puzzleOf(NOTCHES, pages)).toMatchObject({
      queue: ['T', 'O', 'O', 'I'],
      goal: { kind: 'empty' },
    });
  });

  test('title pages, pieces on their way and later boards are left out', async () => {
    const pages = [
      { comment: 'Title' },
      place('O', 4, 9, { field: fieldOf(NOTCHES), flags: { lock: false } }),
      place('O', 0, 0),
      place('T', 4, 5, { field: fieldOf(BOARD) }),
    ];
    expect(await puzzleOf([], pages)).toMatchObject({ board: NOTCHES, queue: ['O'] });
  });

  test('version 110 has a lower field', async () => {
    const digits = (value, count) =>
      Array.from({ length: count }, (_, at) => DIGITS[Math.floor(value / 64 ** at) % 64]).join('');
    const run = (change, cells) => digits((change + 8) * 220 + cells - 1, 2);
    const code = `v110@${run(0, 200)}${run(8, 6)}${run(0, 14)}${digits(1 + 8 * 2 + 32 * 207, 3)}`;
    expect((await readPasted(code)).puzzle).toMatchObject({
      board: ['######....'],
      queue: ['I'],
      goal: { kind: 'empty' },
    });
  });
});

test('the sample has the characters that pasting puts at risk', () => {
  expect(['?', '+', '/'].filter((mark) => !DATA.includes(mark))).toEqual([]);
});

test.each([
  ['clean text', FUMEN],
  ['the fumen site', `https://fumen.zui.jp/?${FUMEN}#english.js`],
  ['a view link', `https://harddrop.com/fumen/?m115@${DATA}`],
  ['a list link', `fumen.zui.jp/?d115@${DATA}`],
  ['a small list link', `fumen.zui.jp/?D115@${DATA}`],
  ['the mobile site', `https://knewjade.github.io/fumen-for-mobile/#?d=${FUMEN}&lng=en`],
  ['no breaks', UNBROKEN],
  ['percent-encoding', encodeURIComponent(FUMEN)],
  ['a redirect', `https://example.org/?to=${encodeURIComponent(encodeURIComponent(FUMEN))}&x=1`],
  ['line breaks', `\ufeff${FUMEN.replaceAll('?', '?\r\n')}\r\n`],
  ['breaks that became spaces', FUMEN.replaceAll('?', '? ')],
  ['a quoted mail', `> ${UNBROKEN.replace(/.{30}/g, '$&\n> ')}\n\nThanks, see you`],
  ['soft line breaks', FUMEN.replace(/.{40}/g, '$&=\r\n')],
  ['quotes', `“${FUMEN}”`],
  ['JSON', JSON.stringify({ fumen: `${FUMEN}\n` }).replaceAll('/', '\\/')],
  ['a code block', `\`\`\`\n${FUMEN}\n\`\`\``],
  ['a Markdown link', `[${FUMEN.slice(0, 30)}…](https://fumen.zui.jp/?${FUMEN})`],
  ['a sentence', `Can you solve ${FUMEN} in one go? I could not...`],
  ['shouting', `${FUMEN} TSD PC 100`],
  ['a full stop', `See ${FUMEN}.`],
  ['Japanese', `これ${FUMEN.replace('@', '＠')}です`],
])('%s gives the same puzzle', async (_, text) => {
  expect(await readPasted(text)).toEqual({ ok: true, puzzle: PUZZLE, from: 'fumen' });
});

test('a puzzle link can be pasted too', async () => {
  const text = `https://example.com/#/editor?puzzle=${encodePuzzle(PUZZLE)}`;
  expect(await readPasted(text)).toEqual({ ok: true, puzzle: PUZZLE });
});

test('a cut is noticed, unless it leaves exactly a whole fumen and no ellipsis', async () => {
  const unnoticed = [];
  for (let length = 'v115@'.length; length < UNBROKEN.length; length++) {
    const cut = UNBROKEN.slice(0, length);
    expect(await readPasted(`${cut}…`), cut).toMatchObject({ cause: 'cutOff' });
    const { cause } = await readPasted(cut);
    expect((await readPasted(`${cut} see you`)).cause, cut).toBe(cause);
    if (cause !== 'cutOff') unnoticed.push(cut);
  }
  const firstPage = UNBROKEN.slice(0, UNBROKEN.lastIndexOf('vhB'));
  expect(unnoticed).toEqual([firstPage]);
});

test.each([
  ['empty', ' \n', 'is empty'],
  ['noPuzzle', 'https://example.com/abc', 'shortened link'],
  ['noPuzzle', fumenOf([], [{}]), 'is blank'],
  ['cutOff', UNBROKEN.slice(0, -3), 'on page 3'],
  ['version', `v105@${DATA}`, 'version 105'],
  ['several', `${FUMEN}\n${fumenOf(BOARD, [{}])}`, 'one at a time'],
  ['damaged', fumenOf(BOARD, [place('O', 0, 0)]), 'piece on page 1 overlaps'],
  // Every cell of an empty field goes down by one colour.
  ['damaged', 'v115@/dAgH', 'board cannot be read'],
  ['tooLarge', fumenOf(Array(21).fill('#.........'), [{}]), '21 rows high'],
  ['tooLarge', fumenOf([], [{ comment: `#Q=[](T)${'I'.repeat(100)}` }]), '101 pieces'],
  ['tooLarge', FUMEN.padEnd(MAX_TEXT_LENGTH + 1), '20,000 characters'],
])('%s: %#', async (cause, text, words) => {
  expect(await readPasted(text)).toMatchObject({ cause, message: expect.stringContaining(words) });
});

test('whatever is changed in a fumen, the answer is a message or a puzzle that fits a link', async () => {
  const anyChange = fc.tuple(fc.nat(DATA.length - 1), fc.constantFrom(...DIGITS, '', ' '));
  await fc.assert(
    fc.asyncProperty(fc.array(anyChange, { minLength: 1, maxLength: 4 }), async (changes) => {
      const digits = [...DATA];
      for (const [index, digit] of changes) digits[index] = digit;
      const { ok, puzzle, message } = await readPasted(`v115@${digits.join('')}`);
      if (ok) expect((await readPasted(encodePuzzle(puzzle))).puzzle).toEqual(puzzle);
      else expect(message).toContain('fumen');
    }),
    { seed: 1, numRuns: 1000 },
  );
});
