import { type Cell, cellsOnBoard } from '../../core/cells';
import { MAX_RISE } from '../../game/constants';
import type { GameState } from '../../game/state';
import type { Facing, Spot } from '../../places/prepared-piece';
import { attackFor } from '../../rules/attack';
import {
  type Clear,
  type LockFacts,
  plainLock,
  type RuleSet,
  type Spin,
} from '../../rules/rule-set';
import { MASK_ROWS } from '../bits';
import { sticksOut } from '../surface';
import type { AttackEvaluator } from './evaluator';
import type { Kind } from './kinds';
import type { Node } from './node';
import type { Place } from './places';
import type { AttackWeights } from './weights';

/** The rows of a clear that is worth waiting for. */
export const BIG_CLEAR = 4;

/** The board cells of a piece at a spot, in a stack that stands on the board row `floorY`. */
function cellsOf({ facings }: Kind, { form, x, row }: Spot, floorY: number): Cell[] {
  const { cells, left, bottom } = facings.find((facing) => facing.form === form) as Facing;
  return cellsOnBoard(cells, { x: x - left, y: floorY - 1 - row - bottom });
}

/** Makes a node's child by locking one more piece, and values it. */
export class Successor {
  private readonly evaluator: AttackEvaluator;
  private readonly rules: RuleSet;
  private readonly weights: AttackWeights;
  private readonly smallClearValues: readonly number[];
  /** A made-up big clear at the game's level, to ask the rules what would follow a real clear. */
  private bigClear: LockFacts;
  /** The answers of `startsBackToBack` in this search, by a clear's spin and then its rows. */
  private starters: Record<Spin | 'none', boolean[]> = { none: [], mini: [], full: [] };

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
    this.starters = { none: [], mini: [], full: [] };
  }

  /** Whether the rules pay more for a big clear after this one. */
  startsBackToBack(previousClear: Clear | null): boolean {
    if (!previousClear) return false;
    const { rules, bigClear } = this;
    const { rows, spin } = previousClear;
    const known = this.starters[spin ?? 'none'];
    known[rows] ??= attackFor(rules, { ...bigClear, previousClear }) > attackFor(rules, bigClear);
    return known[rows];
  }

  /**
   * Writes into `child`, whose `spare` is set, the result of locking a piece at `place`. If that
   * clears nothing, up to `rising` rows of garbage rise. Returns `false` for a lock out.
   */
  write(child: Node, parent: Node, kind: Kind, place: Place, rising = MAX_RISE): boolean {
    const { rules, weights } = this;
    const { form, row } = place;
    if (sticksOut(rules, form, row + parent.risen) || row + form.height >= MASK_ROWS) return false;

    const rows = child.follow(parent, place);
    let earned = parent.earned + weights.landingHeight * (row + form.height / 2);
    if (rows) earned += this.clear(child, parent, kind, place);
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
  private clear(child: Node, parent: Node, kind: Kind, place: Place): number {
    const { rules, weights, bigClear } = this;
    const { spin } = place;
    const rows = child.lines - parent.lines;
    const attack = attackFor(rules, {
      piece: kind.piece,
      cells: cellsOf(kind, place, rules.height - parent.risen),
      rows,
      spin,
      lines: parent.lines,
      level: bigClear.level,
      combo: parent.combo,
      previousClear: parent.previousClear,
      emptiedBoard: child.isEmpty(),
      previewUsed: bigClear.previewUsed,
    });
    const clear = { rows, spin };
    child.previousClear = clear;
    child.backToBack = this.startsBackToBack(clear);
    child.waiting = Math.max(0, child.waiting - attack);
    if (attack) child.firstAttack ??= clear;

    const value = weights.attack * attack + weights.rowCleared * rows;
    return spin ? value : value + (this.smallClearValues[rows] ?? 0);
  }
}
