import { MAX_RISE } from '../../game/constants';
import { attackFor } from '../../rules/attack';
import { type Clear, plainLock, type RuleSet } from '../../rules/rule-set';
import { MASK_ROWS } from '../bits';
import type { AttackEvaluator } from './evaluator';
import type { Kind } from './kinds';
import type { Node } from './node';
import type { Place } from './places';
import type { AttackWeights } from './weights';

/** The rows of a clear that is worth waiting for. */
export const BIG_CLEAR = 4;

/** Makes a node's child by locking one more piece, and values it. */
export class Successor {
  level: number;
  private readonly evaluator: AttackEvaluator;
  private readonly rules: RuleSet;
  private readonly weights: AttackWeights;
  private readonly smallClearValues: readonly number[];

  constructor(rules: RuleSet, evaluator: AttackEvaluator, weights: AttackWeights) {
    this.rules = rules;
    this.weights = weights;
    this.level = rules.startLevel;
    this.evaluator = evaluator;
    this.smallClearValues = [0, weights.single, weights.double, weights.triple];
  }

  /** Whether the rules pay more for a big clear after this one. */
  startsBackToBack(previousClear: Clear | null): boolean {
    const { rules } = this;
    const lock = plainLock(rules, BIG_CLEAR, this.level);
    return attackFor(rules, { ...lock, previousClear }) > attackFor(rules, lock);
  }

  /**
   * Writes into `child`, whose `spare` is set, the result of locking a piece at `place`. If that
   * clears nothing, up to `rising` rows of garbage rise. Returns `false` if the lock loses the game.
   */
  write(child: Node, parent: Node, kind: Kind, place: Place, rising = MAX_RISE): boolean {
    const { rules, weights } = this;
    const { form, row } = place;
    const heightNeeded = row + parent.risen + (rules.lockOut === 'any' ? form.height : 1);
    if (heightNeeded > rules.height || row + form.height >= MASK_ROWS) return false;

    const rows = child.follow(parent, place);
    let earned = parent.earned + weights.landingHeight * (row + form.height / 2);
    if (rows) earned += this.clear(child, parent, { rows, spin: place.spin });
    else if (child.waiting) {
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
  private clear(child: Node, { combo, previousClear }: Node, clear: Clear): number {
    const { weights, level } = this;
    const { rows, spin } = clear;
    const emptiedBoard = child.isEmpty();
    const lock = {
      ...plainLock(this.rules, rows, level),
      spin,
      combo,
      previousClear,
      emptiedBoard,
    };
    const attack = attackFor(this.rules, lock);
    child.previousClear = clear;
    child.backToBack = this.startsBackToBack(clear);
    child.waiting = Math.max(0, child.waiting - attack);
    if (attack) child.firstAttack ??= clear;

    const value = weights.attack * attack + weights.rowCleared * rows;
    return spin ? value : value + (this.smallClearValues[rows] ?? 0);
  }
}
