import type { Position } from '../pieces/piece';
import type { Action, RuleSet } from '../rules/rule-set';
import { type Field, facingAt, landing, locksAt, move } from './moves';
import type { PreparedPiece, Spot } from './prepared-piece';
import { VisitedSet } from './visited-set';

/** A position, and how the piece got there. One `softDrop` stands for all the rows fallen. */
export interface Step extends Position {
  readonly previous: Step | null;
  readonly action: Action | null;
}

/** A place where the piece can lock, and the step from which it drops there. */
export interface Placement extends Spot {
  readonly step: Step;
}

// Turns come first, so that of equally short paths the one that turns and then shifts is kept.
const STEERING: readonly Action[] = ['rotateCw', 'rotateCcw', 'left', 'right'];

// A turn is assumed to move a piece up or down by at most its own length plus this many rows. So
// from higher above the stack, no move can touch it.
const KICK_ROWS = 2;

/** The turns and sideways steps that are worth trying under these rules. */
export function steeringOf({ actions, onlyDirection }: RuleSet): Action[] {
  const offered = STEERING.filter((action) => actions.includes(action));
  // Where both rotate actions turn the same way, one of them is enough.
  const needless = onlyDirection === 'cw' ? 'rotateCcw' : 'rotateCw';
  const offersBoth = onlyDirection && offered[1] === 'rotateCcw';
  return offersBoth ? offered.filter((action) => action !== needless) : offered;
}

/** The steering of a search that must find every way: the half turn too, if the rules have it. */
export function fullSteeringOf(rules: RuleSet): Action[] {
  const steering = steeringOf(rules);
  return rules.actions.includes('rotate180') ? [...steering, 'rotate180'] : steering;
}

/** Whether a piece can be steered after a soft drop to the stack. */
export function canTuck({ lock, actions }: RuleSet): boolean {
  return lock !== 'contact' && actions.includes('softDrop');
}

function stepTo({ x, y, rotation }: Position, previous: Step | null, action: Action | null): Step {
  return { x, y, rotation, previous, action };
}

/** Finds where one piece can lock, by trying the moves of the rules breadth first. */
export class Reach {
  /** Each place once, those with the simplest paths first. */
  readonly placements: Placement[] = [];
  readonly field: Field;
  private readonly topY: number;
  readonly steering: readonly Action[];
  private readonly rowCount: number;
  /** The places that are in `placements` already. */
  private readonly listed: VisitedSet;
  /** Where the straight drops start: one position for each column and rotation in reach. */
  readonly dropStarts: Step[] = [];

  /** Finds the straight drops: turns and steps, then a drop. Rows above `topY` are empty. */
  constructor(field: Field, start: Position, topY: number, steering = steeringOf(field.rules)) {
    this.field = field;
    this.topY = topY;
    this.steering = steering;
    // Some rules let a piece climb for ever, so the search needs a ceiling.
    this.rowCount =
      field.rules.height - Math.min(start.y, topY) + 2 * (field.kind.size + KICK_ROWS);
    this.listed = new VisitedSet(this.rowCount);

    const seen = new VisitedSet(1);
    const visit = (step: Step): void => {
      if (!seen.add(0, step.rotation, step.x + facingAt(field.kind, step).left)) return;
      this.dropStarts.push(step);
      this.place(step, landing(field, step, topY).y);
    };
    visit(stepTo(start, null, null));
    this.expand(this.dropStarts, visit);
  }

  /**
   * Adds the places that take moves on the way down, each by the fewest such moves. Returns every
   * position that the piece can get to within `nearRows` above the stack.
   */
  descend(nearRows = this.field.kind.size + KICK_ROWS): readonly Step[] {
    const { field } = this;
    const { rules, kind } = field;
    const canSoftDrop = rules.actions.includes('softDrop');
    const seen = new VisitedSet(this.rowCount);
    const queue: Step[] = [];

    const visit = (step: Step): void => {
      const { x, rotation } = step;
      const { left, bottom } = facingAt(kind, step);
      const isNew = (y: number): boolean => seen.add(this.rowOf(y + bottom), rotation, x + left);
      if (!isNew(step.y)) return;
      const nearY = canSoftDrop ? this.topY - bottom - nearRows : -Infinity;
      const landingY = landing(field, step, this.topY).y;
      this.place(step, landingY);
      if (step.y >= nearY) queue.push(step);
      if (!canSoftDrop) return;
      for (let y = Math.max(step.y + 1, nearY); y <= landingY && isNew(y); y++) {
        queue.push({ x, y, rotation, previous: step, action: 'softDrop' });
      }
    };
    for (const step of this.dropStarts) visit(step);
    this.expand(queue, visit);
    return queue;
  }

  /** Tries every turn and step from each entry of a queue that `visit` adds to. */
  private expand(queue: readonly Step[], visit: (step: Step) => void): void {
    for (const from of queue) {
      if (locksAt(this.field, from)) continue;
      for (const action of this.steering) {
        const to = move(this.field, from, action);
        if (to) visit(stepTo(to, from, action));
      }
    }
  }

  private rowOf(y: number): number {
    return this.field.rules.height - 1 - y;
  }

  private place(step: Step, landingY: number): void {
    const { form, left, bottom } = facingAt(this.field.kind, step);
    const x = step.x + left;
    const row = this.rowOf(landingY + bottom);
    if (this.listed.add(row, form.index, x)) this.placements.push({ form, x, row, step });
  }
}

/** The position in which a placement locks. */
export function positionOf(
  kind: PreparedPiece,
  { step, row }: Placement,
  { height }: RuleSet,
): Position {
  return { x: step.x, y: height - 1 - row - facingAt(kind, step).bottom, rotation: step.rotation };
}

/** The actions that take a piece to `step`, and lock it `rows` lower. */
export function actionsTo(step: Step, rows: number, { lock, actions }: RuleSet): Action[] {
  const reversed: Action[] = [];
  const addSoftDrops = (count: number): void => {
    for (let done = 0; done < count; done++) reversed.push('softDrop');
  };
  if (rows > 0 || lock !== 'contact') {
    if (actions.includes('hardDrop')) reversed.push('hardDrop');
    else if (actions.includes('softDrop')) addSoftDrops(lock === 'blocked' ? rows + 1 : rows);
  }
  for (let at = step; at.previous; at = at.previous) {
    if (at.action === 'softDrop') addSoftDrops(at.y - at.previous.y);
    else reversed.push(at.action as Action);
  }
  return reversed.reverse();
}
