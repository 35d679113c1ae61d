import type { GameState } from '../../game/state';
import type { Spot } from '../../places/prepared-piece';
import type { Clear } from '../../rules/rule-set';
import { countBits, FULL_COLUMN, withoutRows } from '../bits';
import type { Surface } from '../surface';
import type { Kind } from './kinds';

/** A position that the search has reached. Nodes are reused, to avoid allocating. */
export class Node {
  /** The stack as in `Surface`: a bit mask for each column, between two walls. */
  readonly columns: Int32Array;
  /** The piece in hold. While hold is empty it is the next piece, which gives the same choices. */
  spare: Kind | null = null;
  /** The rows cleared in the whole game. */
  lines = 0;
  combo = 0;
  previousClear: Clear | null = null;
  /** Whether `previousClear` makes the next big clear worth more. */
  backToBack = false;
  /** Rows of garbage that wait, and rows that rose on the way. `columns` leaves the risen ones out. */
  waiting = 0;
  risen = 0;

  /** Which of the moves at the start of the search leads here. */
  firstMove = 0;
  /** The first clear on the way that sends rows. */
  firstAttack: Clear | null = null;
  /** What the moves on the way are worth, and that plus the worth of this position. */
  earned = 0;
  value = 0;

  /** Set by the beam: a hash of the position, and where the node is in its heap. */
  key = 0;
  heapIndex = 0;

  constructor(width: number) {
    this.columns = new Int32Array(width + 2).fill(FULL_COLUMN);
  }

  /** Becomes the position of a real game. */
  read({ lines, combo, previousClear, incoming }: GameState, { columns }: Surface): void {
    this.columns.set(columns);
    this.lines = lines;
    this.combo = combo;
    this.previousClear = previousClear;
    this.waiting = incoming;
  }

  /** Becomes `parent` with a piece locked at `spot`. Returns how many rows that removed. */
  follow(parent: Node, { form, x, row }: Spot): number {
    const { columns } = this;
    const last = columns.length - 2;
    for (let index = 1; index <= last; index++) columns[index] = parent.columns[index] as number;
    for (let offset = 0; offset < form.width; offset++) {
      const index = x + 1 + offset;
      columns[index] = (columns[index] as number) | ((form.masks[offset] as number) << row);
    }
    this.previousClear = parent.previousClear;
    this.backToBack = parent.backToBack;
    this.waiting = parent.waiting;
    this.risen = parent.risen;
    this.firstMove = parent.firstMove;
    this.firstAttack = parent.firstAttack;
    const rows = removeFullRows(columns);
    this.lines = parent.lines + rows;
    this.combo = rows ? parent.combo + 1 : 0;
    return rows;
  }

  isEmpty(): boolean {
    const { columns } = this;
    for (let index = 1; index < columns.length - 1; index++) if (columns[index]) return false;
    return !this.risen;
  }

  /** Equal positions have equal hashes. It has 30 bits, so that V8 stores it without allocating. */
  hash(): number {
    const { columns } = this;
    let hash = (this.combo << 1) | +this.backToBack | ((this.waiting + 31 * this.risen) << 8);
    hash ^= (this.spare?.index ?? -1) << 20;
    for (let index = 1; index < columns.length - 1; index++) {
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + (columns[index] as number);
    }
    return Math.imul(hash ^ (hash >>> 15), 0x297a2d39) >>> 2;
  }
}

/** Returns how many rows it removed. */
export function removeFullRows(columns: Int32Array): number {
  const last = columns.length - 2;
  let fullRows = FULL_COLUMN;
  for (let index = 1; index <= last && fullRows; index++) fullRows &= columns[index] as number;
  if (!fullRows) return 0;
  for (let index = 1; index <= last; index++) {
    columns[index] = withoutRows(columns[index] as number, fullRows);
  }
  return countBits(fullRows);
}
