// The rows of a table of high scores, wherever it is kept.
import type { TetrisScore } from './source';

const TABLE_LENGTH = 10;

/** The longest name, in characters as a reader counts them. */
export const MAX_NAME_LENGTH = 16;

// One character can carry any number of combining marks, so the raw length is limited too.
const MAX_CODE_UNITS = 400;

export function isRow(row: TetrisScore | null): boolean {
  if (!row) return false;
  const { name, score, lines, level, time, date } = row;
  const texts = [name, date].every((text) => typeof text === 'string');
  return texts && [score, lines, level, time ?? 0, Date.parse(date)].every(Number.isFinite);
}

export function isSameRow(one: TetrisScore, other: TetrisScore): boolean {
  if (one.id && one.id === other.id) return true;
  return Date.parse(one.date) === Date.parse(other.date) && one.score === other.score;
}

/** By how many points or milliseconds `one` is worse than `other`. */
export function compareRows(one: TetrisScore, other: TetrisScore): number {
  return one.time === undefined ? other.score - one.score : one.time - (other.time ?? Infinity);
}

/** Puts the rows that a table lacks in their places, below their equals. It can grow to ten. */
export function withRows(
  table: readonly TetrisScore[],
  added: readonly TetrisScore[],
): TetrisScore[] {
  const rows = [...table];
  for (const row of added) {
    if (table.some((other) => isSameRow(other, row))) continue;
    const index = rows.findIndex((other) => compareRows(row, other) < 0);
    rows.splice(index < 0 ? rows.length : index, 0, row);
  }
  return rows.slice(0, Math.max(TABLE_LENGTH, table.length));
}

/** Controls of direction are dropped, since they can turn the text around a name backwards. */
function toLine(typed: string): string {
  return typed
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** One trimmed line, cut only between whole characters. */
export function tidyName(typed: string): string {
  const line = toLine(typed);
  const characters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(line), ({ segment }) => segment)
    : [...line];
  const kept = characters.slice(0, MAX_NAME_LENGTH);
  while (kept.join('').length > MAX_CODE_UNITS) kept.pop();
  return kept.join('').trim();
}

export function isNameTooLong(typed: string): boolean {
  return tidyName(typed) !== toLine(typed);
}
