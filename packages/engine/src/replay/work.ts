// How much work a text or a batch of entries may ask for, in the units of `WORK`.

/** Enough for a short game of any kind. */
const FREE_WORK = 200_000_000;

/** An input takes two characters at least, so a text cannot ask for more than its length allows. */
const WORK_PER_INPUT = 8000;

/** A match has the free work of two games, however many play in it. */
export function workLimit(inputs: number, players = 1): number {
  return FREE_WORK * Math.min(1, 2 / players) + inputs * WORK_PER_INPUT;
}
