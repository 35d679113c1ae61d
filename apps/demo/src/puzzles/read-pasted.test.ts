import fc from 'fast-check';
import { encoder, Field } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { MAX_PAGES } from './fumen/find-fumen';
import { puzzleFromPage } from './fumen/fumen-puzzle';
import { MAX_TEXT_LENGTH } from './pasted-text';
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

const BOARD = ['##........', '##....####', '#.####....'];
const FUMEN = fumenOf(BOARD, [
  place('I', 7, 0, { comment: 'left mind the Bar gap Bar first first' }),
  place('I', 3, 1),
  place('O', 2, 1),
]);
const PUZZLE = { rules: 'modern', board: BOARD, queue: ['I'], goal: { kind: 'dig' } };
const DATA = FUMEN.slice('v115@'.length);
const UNBROKEN = FUMEN.replaceAll('?', '');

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
])('%s gives the same fumen', async (_, text) => {
  expect(await readPasted(text)).toMatchObject({ code: UNBROKEN, expectsMore: false });
});

test.each(['?\n', '? ', '?\r\n> ', '\n', ' '])(
  'any tail after the break %j is read',
  async (mark) => {
    // Its last page is spelt like a word.
    const code = `${fumenOf(BOARD, [{}]).replaceAll('?', '')}vhBAgHAgl`;
    for (let tail = 1; tail < 12; tail++) {
      const broken = code.slice(0, -tail) + mark + code.slice(-tail);
      for (const after of [
        '',
        '\n',
        '\n\nThanks',
        '>',
        ...(mark.includes('?') ? [' good luck'] : []),
      ]) {
        expect(await readPasted(broken + after), broken + after).toMatchObject({ code });
      }
    }
  },
);

test('a puzzle link can be pasted too', async () => {
  const text = `https://example.com/#/editor?puzzle=${encodePuzzle(PUZZLE)}`;
  expect(await readPasted(text)).toEqual({ ok: true, puzzle: PUZZLE });
});

test('a cut between two pages leaves those before it, and is told', async () => {
  const { pages, expectsMore } = await readPasted(UNBROKEN.slice(0, -3));
  expect([pages.length, expectsMore]).toEqual([2, true]);
});

test('a cut is noticed, unless it leaves exactly a whole fumen and no ellipsis', async () => {
  const unnoticed = [];
  for (let length = 'v115@'.length; length < UNBROKEN.length; length++) {
    const cut = UNBROKEN.slice(0, length);
    expect(await readPasted(`${cut}…`), cut).toMatchObject({ cause: 'cutOff' });
    const { cause, expectsMore } = await readPasted(cut);
    expect((await readPasted(`${cut} see you`)).cause, cut).toBe(cause);
    if (cause !== 'cutOff' && !expectsMore) unnoticed.push(cut);
  }
  const firstPage = UNBROKEN.slice(0, UNBROKEN.lastIndexOf('vhB'));
  expect(unnoticed).toEqual([firstPage]);
});

test.each([
  ['empty', ' \n', 'is empty'],
  ['noPuzzle', 'https://example.com/abc', 'shortened link'],
  ['cutOff', UNBROKEN.slice(0, -2), 'on page 3'],
  ['version', `v105@${DATA}`, 'version 105'],
  ['several', `${FUMEN}\n${fumenOf(BOARD, [{}])}`, 'one at a time'],
  // Every cell of an empty field goes down by one colour.
  ['damaged', 'v115@/dAgH', 'board cannot be read'],
  ['tooLarge', FUMEN.padEnd(MAX_TEXT_LENGTH + 1), '100,000 characters'],
  ['tooLarge', `v115@${'vhAAgH'.repeat(MAX_PAGES + 1)}`, '5,000 pages'],
])('%s: %#', async (cause, text, words) => {
  expect(await readPasted(text)).toMatchObject({ cause, message: expect.stringContaining(words) });
});

test('whatever is changed in a fumen, the answer is a message or a puzzle that fits a link', async () => {
  const anyChange = fc.tuple(fc.nat(DATA.length - 1), fc.constantFrom(...DIGITS, '', ' '));
  await fc.assert(
    fc.asyncProperty(fc.array(anyChange, { minLength: 1, maxLength: 4 }), async (changes) => {
      const digits = [...DATA];
      for (const [index, digit] of changes) digits[index] = digit;
      const { ok, pages = [], message } = await readPasted(`v115@${digits.join('')}`);
      if (!ok) expect(message).toContain('fumen');
      for (const page of pages) {
        const { puzzle, note } = puzzleFromPage(pages, page);
        expect(note).not.toBe('');
        if (puzzle) expect((await readPasted(encodePuzzle(puzzle))).puzzle).toEqual(puzzle);
      }
    }),
    { seed: 1, numRuns: sweep(100, 300) },
  );
});
