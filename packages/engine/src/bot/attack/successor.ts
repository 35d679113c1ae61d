import { type Cell, cellsOnBoard } from '../../core/cells';
import { MAX_RISE } from '../../game/constants';
import type { GameState } from '../../game/state';
import type { Facing, Spot } from '../../places/prepared-piece';
import { attackFor } from '../../rules/attack';
import {
  type Clear,
  isLockOut,
  type LockFacts,
  plainLock,
  type RuleSet,
} from '../../rules/rule-set';
import { MASK_ROWS } from '../bits';
import type { AttackEvaluator } from './evaluator';
import type { Kind } from './kinds';
import type { Node } from './node';
import type { Place } from './places';
import type { AttackWeights } from './weights';

/** The rows of a clear that is worth waiting for. */
export const BIG_CLEAR = 4;

/** The board cells of a piece at a spot whose highest row is at `top`. */
function cellsOf({ facings }: Kind, { form, x }: Spot, top: number): Cell[] {
  const { cells, left, bottom } = facings.find((facing) => facing.form === form) as Facing;
  return cellsOnBoard(cells, { x: x - left, y: top + form.height - 1 - bottom });
}

/** Makes a node's child by locking one more piece, and values it. */
export class Successor {
  private readonly evaluator: AttackEvaluator;
  private readonly rules: RuleSet;
  private readonly weights: AttackWeights;
  private readonly smallClearValues: readonly number[];
  /** A made-up big clear at the game's level, to ask the rules what would follow a real clear. */
  private bigClear: LockFacts;

  constructor(rules: RuleSet, evaluator: AttackEvaluator, weights: AttackWeights) {
    this.rules = rules;
    this.weights = weights;
    this.bigClear = plainLock(rules, BIG_CLEAR, rules.startLevel);
    this.evaluator = evaluator;
    this.smallClearValues = [0, weights.single, weights.double, weights.triple];
  }

  /** Call this before each search. */
  startFrom({ level, lines, next }: GameState): void {
    this.bigClear = { ...this.bigClear, level, lines, previewUsed: next.length > 0 };
  }

  /** Whether the rules pay more for a big clear after this one. */
  startsBackToBack(previousClear: Clear | null): boolean {
    const { rules, bigClear } = this;
    return attackFor(rules, { ...bigClear, previousClear }) > attackFor(rules, bigClear);
  }

  /**
   * Writes into `child`, whose `spare` is set, the result of locking a piece at `place`. If that
   * clears nothing, up to `rising` rows of garbage rise. Returns `false` for a lock out.
   */
  write(child: Node, parent: Node, kind: Kind, place: Place, rising = MAX_RISE): boolean {
    const { rules, weights } = this;
    const { form, row } = place;
    const top = rules.height - parent.risen - row - form.height;
    if (isLockOut(rules, top, form.height) || row + form.height >= MASK_ROWS) return false;

    const rows = child.follow(parent, place);
    let earned = parent.earned + weights.landingHeight * (row + form.height / 2);
    if (rows) {
      earned += this.clear(child, {
        piece: kind.piece,
        cells: cellsOf(kind, place, top),
        rows,
        spin: place.spin,
        lines: parent.lines,
        level: this.bigClear.level,
        combo: parent.combo,
        previousClear: parent.previousClear,
        emptiedBoard: child.isEmpty(),
        previewUsed: this.bigClear.previewUsed,
      });
    } else if (child.waiting) {
      const risen = Math.min(child.waiting, rising);
      child.waiting -= risen;
      child.risen += risen;
    }
    if (kind.canSpin && !(rows && place.spin === 'full')) earned += weights.wastedSpinPiece;
    child.earned = earned;
    child.value = earned + this.evaluator.value(child);
    return true;
  }

  /** Applies a clear to `child`, and returns what it is worth. */
  private clear(child: Node, lock: LockFacts): number {
    const { weights } = this;
    const { rows, spin } = lock;
    const clear = { rows, spin };
    const attack = attackFor(this.rules, lock);
    child.previousClear = clear;
    child.backToBack = this.startsBackToBack(clear);
    child.waiting = Math.max(0, child.waiting - attack);
    if (attack) child.firstAttack ??= clear;

    const value = weights.attack * attack + weights.rowCleared * rows;
    return spin ? value : value + (this.smallClearValues[rows] ?? 0);
  }
}
