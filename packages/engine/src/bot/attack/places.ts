// Where a piece that is still to come could lock. These lists are fast but approximate. The
// piece in play gets the exact list of routes.ts, so an error here never makes an illegal plan.
import type { IsSolid } from '../../core/cells';
import type { Position } from '../../pieces/piece';
import { type Field, move, spinAfter, spotAt, turn } from '../../places/moves';
import type { Form, Spot } from '../../places/prepared-piece';
import { canTuck, steeringOf } from '../../places/reach';
import { isTurn } from '../../places/routes';
import { VisitedSet } from '../../places/visited-set';
import type { Action, RuleSet, Spin } from '../../rules/rule-set';
import { heightOf, MASK_ROWS } from '../bits';
import { blockedRows } from '../surface';
import type { Kind } from './kinds';
import type { Node } from './node';

export interface Place extends Spot {
  readonly spin: Spin | null;
}

/** Every call gets the same `place` object with new values, so do not keep it. */
export type Visitor = (place: Place) => void;

export class Places {
  private readonly rules: RuleSet;
  private readonly steering: readonly Action[];
  private readonly canTuck: boolean;
  private readonly heights: Int32Array;
  private readonly seen = new VisitedSet(MASK_ROWS);
  private readonly isSolid: IsSolid;
  private readonly place: { -readonly [Key in keyof Place]: Place[Key] };
  private columns: Int32Array;
  /** The columns that the piece can get to from its entry, as indexes into `columns`. */
  private first = 0;
  private last = 0;

  constructor(rules: RuleSet, anyKind: Kind) {
    const { width, height } = rules;
    this.rules = rules;
    this.steering = steeringOf(rules);
    this.canTuck = canTuck(rules);
    this.heights = new Int32Array(width + 2);
    this.columns = new Int32Array(width + 2);
    this.place = { form: anyKind.forms[0] as Form, x: 0, row: 0, spin: null };
    this.isSolid = (x, y) => {
      const row = height - 1 - y;
      if (x < 0 || x >= width || row < 0) return true;
      return row < MASK_ROWS && (((this.columns[x + 1] as number) >> row) & 1) === 1;
    };
  }

  /** Sets the position, and tells whether `kind` has room to enter it. */
  enter({ columns, risen }: Node, { entry }: Kind): boolean {
    if (!entry) return false;
    const { heights, rules } = this;
    this.columns = columns;
    for (let index = 1; index <= rules.width; index++) {
      heights[index] = heightOf(columns[index] as number);
    }
    // A column that comes up to the entering piece is a wall to it.
    const tallest = entry.row - risen - (rules.lock === 'contact' ? 1 : 0);
    let first = entry.x + 1;
    let last = entry.x;
    while (first > 1 && (heights[first - 1] as number) <= tallest) first--;
    while (last < rules.width && (heights[last + 1] as number) <= tallest) last++;
    this.first = first;
    this.last = last;
    return last >= entry.x + entry.form.width;
  }

  /** Visits the places of the piece that has just entered. */
  forEach(kind: Kind, visit: Visitor): void {
    // The columns where the piece fits under an overhang, one bit each.
    let tuckColumns = 0;
    const hasOverhang = this.canTuck && this.hasOverhang();
    for (const { form, x } of kind.drops) {
      if (!this.isInReach(form, x)) continue;
      const row = this.dropRow(form, x);
      visit(this.at(form, x, row, null));
      if (hasOverhang && this.fitsBelow(form, x, row)) tuckColumns |= ((1 << form.width) - 1) << x;
    }
    if (tuckColumns) this.tuck(kind, tuckColumns, visit);
  }

  private at(form: Form, x: number, row: number, spin: Spin | null): Place {
    const { place } = this;
    place.form = form;
    place.x = x;
    place.row = row;
    place.spin = spin;
    return place;
  }

  private isInReach(form: Form, x: number): boolean {
    return x + 1 >= this.first && x + form.width <= this.last;
  }

  private dropRow({ width, undersides }: Form, x: number): number {
    let row = 0;
    for (let offset = 0; offset < width; offset++) {
      row = Math.max(
        row,
        (this.heights[x + 1 + offset] as number) - (undersides[offset] as number),
      );
    }
    return row;
  }

  /** Whether some covered cell has the open air beside it. */
  private hasOverhang(): boolean {
    const { columns, heights } = this;
    for (let index = 1; index < this.rules.width; index++) {
      const left = (1 << (heights[index] as number)) - 1;
      const right = (1 << (heights[index + 1] as number)) - 1;
      const openOnRight = left & ~(columns[index] as number) & ~right;
      const openOnLeft = right & ~(columns[index + 1] as number) & ~left;
      if (openOnRight | openOnLeft) return true;
    }
    return false;
  }

  private fitsBelow(form: Form, x: number, row: number): boolean {
    return blockedRows(this.columns, form, x) !== (1 << row) - 1;
  }

  /** Drops the piece near those columns, and follows the slides and turns that take it under. */
  private tuck(kind: Kind, tuckColumns: number, visit: Visitor): void {
    const { rules, seen } = this;
    const field: Field = { rules, kind, isSolid: this.isSolid };
    const queue = this.landingsNear(kind, tuckColumns);
    seen.clear();
    for (const from of queue) {
      for (const action of this.steering) {
        const turned = isTurn(action) ? turn(field, from, action) : undefined;
        const to = turned === undefined ? move(field, from, action) : turned;
        if (!to) continue;
        const { form, x, row: start } = spotAt(rules, kind, to);
        if (start >= this.dropRow(form, x)) continue;
        const row = heightOf(blockedRows(this.columns, form, x) & ((1 << start) - 1));
        const spin = turned && kind.canSpin ? spinAfter(field, turned) : null;
        const isNew = seen.add(row, to.rotation, x);
        if (isNew) queue.push({ x: to.x, y: to.y + start - row, rotation: to.rotation });
        if (isNew || spin) visit(this.at(form, x, row, spin));
      }
    }
  }

  private landingsNear({ facings }: Kind, tuckColumns: number): Position[] {
    const landings: Position[] = [];
    for (const [rotation, { form, left, bottom }] of facings.entries()) {
      for (let x = this.first - 1; this.isInReach(form, x); x++) {
        if (!(tuckColumns & (((1 << form.width) - 1) << x))) continue;
        const y = this.rules.height - 1 - this.dropRow(form, x) - bottom;
        landings.push({ x: x - left, y, rotation });
      }
    }
    return landings;
  }
}
