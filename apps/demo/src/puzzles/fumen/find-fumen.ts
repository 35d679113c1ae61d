// Finds where a fumen begins and ends in pasted text. `tetris-fumen` cannot tell: it reads the
// words after a code as more pages, and takes many cut-off codes for whole ones.
import { tidyPasted } from '../pasted-text';
import { failure, type ReadFailure } from '../read-result';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

// The letter only picks a view on the fumen site.
const START = /[vmd](1\d\d)@/i;

// Where prose begins: at a run of small letters with more after it on its line. Alone on its line,
// or after one of the code's own breaks at `?`, such a run may be a short tail, like `Agl`.
const PROSE = /(?<=[^?\s])\s+[A-Z]?[a-z]+[ \t]+\S/;

/** Every page is decoded at once, so this bounds the time and the memory that a fumen takes. */
export const MAX_PAGES = 5000;

/** How many cells a field has in each version that the library reads. */
const FIELD_CELLS: Readonly<Record<string, number>> = { 110: 220, 115: 240 };

// A run of cells stores how their colour differs from the page before, plus eight.
const UNCHANGED = 8;
const MAX_CHANGE = 16;

// In a page's action, the comment flag follows 8 pieces, 4 turns, the cell and three more flags.
const COMMENT_FLAG_PER_CELL = 8 * 4 * 2 ** 3;

/** With `expectsMore`, its pages are whole, but it announces more of them than it has. */
type Found =
  { readonly ok: true; readonly code: string; readonly expectsMore: boolean } | ReadFailure;

/** Measures the whole pages at the start of `data`, without decoding them. */
function measurePages(
  data: string,
  cells: number,
): { length: number; pages: number; expectsMore: boolean } {
  let at = 0;
  // After an unchanged field, a code says how many more pages leave theirs out.
  let fieldsOmitted = 0;

  function readNumber(count: number): number {
    const digits = [...data.slice(at, at + count)];
    at += count;
    return digits.reduceRight((value, digit) => value * DIGITS.length + DIGITS.indexOf(digit), 0);
  }

  function skipField(): boolean {
    let covered = 0;
    while (covered < cells && at < data.length) {
      const run = readNumber(2);
      if (run >= (MAX_CHANGE + 1) * cells) return false;
      if (run === UNCHANGED * cells + cells - 1) fieldsOmitted = readNumber(1);
      covered += (run % cells) + 1;
    }
    return covered === cells;
  }

  function skipPage(): boolean {
    if (fieldsOmitted > 0) fieldsOmitted--;
    else if (!skipField()) return false;
    const hasComment = Math.floor(readNumber(3) / (COMMENT_FLAG_PER_CELL * cells)) % 2 === 1;
    // Five digits hold four characters of a comment.
    const commentLength = hasComment ? 5 * Math.ceil(readNumber(2) / 4) : 0;
    at += commentLength;
    return at <= data.length;
  }

  let whole = { length: 0, pages: 0, expectsMore: true };
  while (skipPage()) whole = { length: at, pages: whole.pages + 1, expectsMore: fieldsOmitted > 0 };
  return whole;
}

/** The lines into which a code was broken, up to the first word or mark that is no part of it. */
function linesOf(text: string): string[] {
  const [run = ''] = /^[A-Za-z\d+/?\s]*/.exec(text) ?? [];
  const [code = ''] = run.split(PROSE, 1);
  return code.replaceAll('?', '').trim().split(/\s+/);
}

function readCode(version: string, text: string): Found {
  const cells = FIELD_CELLS[version];
  if (!cells) {
    return failure(
      'version',
      `The fumen is of version ${version}. Only 115 and 110 can be opened.`,
    );
  }
  const lines = linesOf(text);
  const data = lines.join('');
  const { length, pages, expectsMore } = measurePages(data, cells);
  if (pages > MAX_PAGES) {
    const limit = MAX_PAGES.toLocaleString('en');
    return failure('tooLarge', `The fumen is over the limit of ${limit} pages.`);
  }
  // An ellipsis is the only sign of a cut that fell exactly between two pages.
  const isShortened = text.replace(/[?\s]/g, '').startsWith('...', length);
  let end = 0;
  for (const line of lines) {
    end += line.length;
    if (end === length && pages > 0 && !isShortened) {
      return { ok: true, code: `v${version}@${data.slice(0, end)}`, expectsMore };
    }
  }
  return failure('cutOff', `The fumen is cut off, or was changed, on page ${pages + 1}.`);
}

/** The one whole fumen in a text, as a clean code. `undefined` if nothing begins like one. */
export function findFumen(text: string): Found | undefined {
  const [, ...parts] = tidyPasted(text).split(START);
  // A Markdown link often holds a code twice, once shortened.
  const found = parts.flatMap((version, index) =>
    index % 2 ? [] : readCode(version, parts[index + 1] ?? ''),
  );
  const whole = found.filter((one) => one.ok);
  if (new Set(whole.map(({ code }) => code)).size > 1) {
    return failure('several', 'The text holds more than one fumen. Paste one at a time.');
  }
  return whole[0] ?? found[0];
}
