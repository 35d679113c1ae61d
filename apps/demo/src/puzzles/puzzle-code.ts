// The code in a puzzle's link, which is `mfp1-RULES-GOAL-PIECES-ROWS-CHECK`.
// Links last for ever, so format 1 never changes: anything new needs a new number after `mfp`.
import { BUILT_IN_IDS } from '../games';
import { hrefOf } from '../links/route';
import { checkLength, tidyPasted } from './pasted-text';
import {
  COLUMNS,
  MAX_AMOUNTS,
  MAX_PIECES,
  type Puzzle,
  type PuzzleGoal,
  ROWS,
  rulesOf,
  withoutEmptyTop,
} from './puzzle';
import { failure, type ReadResult } from './read-result';

const CHECK_LENGTH = 6;

// Two digits of base 32 hold the ten cells of a row.
const ROW_BASE = 32;

const CODE_PREFIX = /mfp(\d+)-/;
const WHOLE_CODE = /(mfp1-([a-z]+)-([a-z\d]+)-([a-z\d.]*)-([a-v\d]*)-)([a-z\d]{6})/g;

/** FNV-1a, which catches a character that was changed or lost on the way. */
function checksum(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36).padStart(CHECK_LENGTH, '0').slice(-CHECK_LENGTH);
}

function encodeRow(row: string): string {
  const bits = row.replaceAll('#', '1').replaceAll('.', '0');
  return Number.parseInt(bits, 2).toString(ROW_BASE).padStart(2, '0');
}

function decodeRow(digits: string): string {
  const bits = Number.parseInt(digits, ROW_BASE).toString(2).padStart(COLUMNS, '0');
  return bits.replaceAll('1', '#').replaceAll('0', '.');
}

export function encodePuzzle({ rules, goal, queue, board }: Puzzle): string {
  const goalText = 'amount' in goal ? `${goal.kind}${goal.amount}` : goal.kind;
  const fields = ['mfp1', rules, goalText, queue.join('.'), board.map(encodeRow).join('')];
  const body = `${fields.join('-')}-`.toLowerCase();
  return body + checksum(body);
}

export function puzzleHref(page: 'puzzle' | 'editor', puzzle: Puzzle, from?: 'fumen'): string {
  return hrefOf(page, { puzzle: encodePuzzle(puzzle), from });
}

function decodeGoal(text: string): PuzzleGoal | undefined {
  if (text === 'empty' || text === 'dig') return { kind: text };
  const [, kind, digits] = /^(lines|score)([1-9]\d*)$/.exec(text) ?? [];
  if (kind !== 'lines' && kind !== 'score') return undefined;
  const amount = Number(digits);
  return amount <= MAX_AMOUNTS[kind] ? { kind, amount } : undefined;
}

function decodeFields([
  game,
  goalText = '',
  pieces = '',
  rows = '',
]: readonly string[]): ReadResult {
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
  if (rows.length % 2) return invalid('half a row');
  if (rows.length > 2 * ROWS) return invalid(`more than ${ROWS} rows`);
  const board = withoutEmptyTop((rows.match(/../g) ?? []).map(decodeRow));
  return { ok: true, puzzle: { rules, goal, queue, board } };
}

/** Finds a puzzle's code in any text. Never throws. */
export function decodePuzzle(text: string): ReadResult {
  const tooLong = checkLength(text);
  if (tooLong) return tooLong;
  const joined = tidyPasted(text).replace(/\s/g, '').toLowerCase();
  const codes = [...joined.matchAll(WHOLE_CODE)];
  const intact = codes.filter(([, body = '', ...rest]) => checksum(body) === rest.at(-1));
  if (new Set(intact.map(([code]) => code)).size > 1) {
    return failure('several', 'The text holds more than one puzzle link. Paste one at a time.');
  }
  if (intact[0]) return decodeFields(intact[0].slice(2));
  if (codes.length) {
    return failure('damaged', 'The puzzle link was changed or cut off: its check does not match.');
  }
  const version = CODE_PREFIX.exec(joined)?.[1];
  if (version && version !== '1') {
    return failure('version', 'The puzzle link is in a newer format than this site can read.');
  }
  if (version || /(^|puzzle=)(m|mf|mfp|mfp1)?$/.test(joined)) {
    return failure('cutOff', 'The puzzle link is cut off: its end is missing.');
  }
  return failure('noPuzzle', 'The link holds no puzzle. A puzzle’s code begins with “mfp1-”.');
}
