// How much work a text may ask for, in the units of `WORK`.
import type { StoredGame } from '../formats/texts';

/** Enough for a short game of any kind. */
const FREE_WORK = 200_000_000;

/** An input takes two characters at least, so a text cannot ask for more than its length allows. */
const WORK_PER_INPUT = 8000;

export function workLimit({ log }: StoredGame): number {
  return FREE_WORK + log.times.length * WORK_PER_INPUT;
}
