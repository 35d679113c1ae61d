// The code in a puzzle's link, which is `mfp2-RULES-GOAL-PIECES-ROWS-TITLE-CHECK`.
// Links last for ever, so a format never changes: anything new needs a new number after `mfp`.
import { BUILT_IN_IDS } from '../games';
import { hrefOf } from '../links/route';
import { checkLength, tidyPasted } from './pasted-text';
import {
  COLUMNS,
  GOAL_KINDS,
  MAX_AMOUNTS,
  MAX_PIECES,
  type Puzzle,
  type PuzzleGoal,
  ROWS,
  rulesOf,
  withoutEmptyTop,
} from './puzzle';
import { failure, type ReadResult } from './read-result';
import { cleanTitle } from './title';

const CHECK_LENGTH = 6;

// Stands for an empty field, since some keyboards and chats turn two hyphens into a dash.
const NOTHING = '0';

// The letter for each mark of a board, at the same index.
const MARKS = '.#1234567o';
const LETTERS = 'abcdefghij';

const CODE_PREFIX = /mfp(\d+)-/;
const WHOLE_CODE = /(mfp1-(?:[a-z\d.]*-){4}|mfp2-(?:[a-z\d.]+-){5})([a-z\d]{6})/g;

/** FNV-1a, which catches a character that was changed or lost on the way. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36).padStart(CHECK_LENGTH, '0').slice(-CHECK_LENGTH);
}

/** Each run of like cells is a letter, with its length if that is more than one. */
function encodeCells(board: readonly string[]): string {
  const letters = board.join('').replace(/./g, (mark) => LETTERS.charAt(MARKS.indexOf(mark)));
  return letters.replace(/(.)\1+/g, (run, letter: string) => letter + run.length);
}

function decodeCells(field: string): string | undefined {
  if (!/^([a-j](\d{1,3})?){0,200}$/.test(field)) return undefined;
  return field.replace(/(.)(\d*)/g, (_, letter: string, length: string) =>
    MARKS.charAt(LETTERS.indexOf(letter)).repeat(Number(length || 1)),
  );
}

/** In format 1, each digit of base 32 holds five cells, which are grey or empty. */
function decodeGreyCells(field: string): string | undefined {
  if (!/^[a-v\d]*$/.test(field)) return undefined;
  const bits = field.replace(/./g, (digit) =>
    Number.parseInt(digit, 32).toString(2).padStart(5, '0'),
  );
  return bits.replaceAll('1', '#').replaceAll('0', '.');
}

/** As the hexadecimal of its UTF-8, a title survives any change of letter case or escapes. */
function encodeTitle(title: string): string {
  const bytes = [...new TextEncoder().encode(title)];
  return bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

function decodeTitle(field: string): string {
  const bytes = Uint8Array.from(field.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  return cleanTitle(new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes));
}

export function encodePuzzle({ rules, goal, queue, board, title = '' }: Puzzle): string {
  const goalText = 'amount' in goal ? `${goal.kind}${goal.amount}` : goal.kind;
  const fields = ['mfp2', rules, goalText, queue.join('.'), encodeCells(board), encodeTitle(title)];
  const body = fields.map((field) => `${field.toLowerCase() || NOTHING}-`).join('');
  return body + checksum(body);
}

export function puzzleHref(page: 'puzzle' | 'editor', puzzle: Puzzle): string {
  return hrefOf(page, { puzzle: encodePuzzle(puzzle) });
}

function decodeGoal(text: string): PuzzleGoal | undefined {
  const [, name, digits] = /^([a-z]+)([1-9]\d*)?$/.exec(text) ?? [];
  const kind = GOAL_KINDS.find((known) => known === name);
  if (kind !== 'lines' && kind !== 'score') return kind && !digits ? { kind } : undefined;
  const amount = Number(digits);
  return amount <= MAX_AMOUNTS[kind] ? { kind, amount } : undefined;
}

function decodeBody(body: string): ReadResult {
  const fields = body.split('-').map((field) => (field === NOTHING ? '' : field));
  const [format, game, goalText = '', pieces = '', rows = '', titleText = ''] = fields;
  const invalid = (what: string) => failure('damaged', `The puzzle link has ${what}.`);
  const rules = BUILT_IN_IDS.find((id) => id === game);
  if (!rules) return invalid('rules that this site does not know');
  const goal = decodeGoal(goalText);
  if (!goal) return invalid('a goal that this site does not know');
  const names = pieces ? pieces.split('.') : [];
  if (names.length > MAX_PIECES) return invalid(`more than ${MAX_PIECES} pieces`);
  const known = rulesOf(rules).pieces.map(({ name }) => name);
  const queue = names.flatMap((name) => known.filter((other) => other.toLowerCase() === name));
  if (queue.length < names.length) return invalid('a piece that its rules do not have');
  const cells = format === 'mfp1' ? decodeGreyCells(rows) : decodeCells(rows);
  if (cells === undefined) return invalid('a board that cannot be read');
  if (cells.length % COLUMNS) return invalid('only a part of a row');
  if (cells.length > COLUMNS * ROWS) return invalid(`more than ${ROWS} rows`);
  const board = withoutEmptyTop(cells.match(new RegExp(`.{${COLUMNS}}`, 'g')) ?? []);
  const title = decodeTitle(titleText) || undefined;
  return { ok: true, puzzle: { rules, goal, queue, board, title } };
}

/** Finds a puzzle's code in any text. Never throws. */
export function decodePuzzle(text: string): ReadResult {
  const tooLong = checkLength(text);
  if (tooLong) return tooLong;
  const joined = tidyPasted(text).replace(/\s/g, '').toLowerCase();
  const codes = [...joined.matchAll(WHOLE_CODE)];
  const intact = codes.filter(([, body = '', check]) => checksum(body) === check);
  if (new Set(intact.map(([code]) => code)).size > 1) {
    return failure('several', 'The text holds more than one puzzle link. Paste one at a time.');
  }
  const body = intact[0]?.[1];
  if (body) return decodeBody(body);
  if (codes.length) {
    return failure('damaged', 'The puzzle link was changed or cut off: its check does not match.');
  }
  const version = CODE_PREFIX.exec(joined)?.[1];
  if (version && version !== '1' && version !== '2') {
    return failure('version', 'The puzzle link is in a newer format than this site can read.');
  }
  if (version || /(^|puzzle=)(m|mf|mfp\d?)?$/.test(joined)) {
    return failure('cutOff', 'The puzzle link is cut off: its end is missing.');
  }
  return failure('noPuzzle', 'The link holds no puzzle. A puzzle’s code begins with “mfp”.');
}
