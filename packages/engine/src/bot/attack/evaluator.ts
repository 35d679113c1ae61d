import type { RuleSet } from '../../rules/rule-set';
import {
  COUNTED_STEPS,
  countBits,
  FULL_COLUMN,
  heightOf,
  holesOf,
  MASK_ROWS,
  stepBit,
} from '../bits';
import type { Kind } from './kinds';
import type { Node } from './node';
import { TSlots } from './t-slots';
import type { AttackWeights } from './weights';

/** A taller board is played as if it ended here, which keeps the stack within the masks. */
export const TALLEST_BOARD = 22;

// Danger begins with this many rows of room left.
const SAFE_ROOM = 12;
// Cells further than this above a hole make it no harder to reach.
const DEEPEST_COVER = 6;
const MAX_SLOTS = 2;

/** The features of a position from which `intentOf` names what a plan is for. */
export interface Traits {
  /** The rows of stack above the safe height. */
  danger: number;
  /** The board column of the well, and the rows that lack only that column. */
  wellX: number;
  wellDepth: number;
  /** The rows that the best T-slot would clear; −1 if there is no slot. */
  slotRows: number;
  rowsWithHoles: number;
}

/** Values positions for the attack style; higher is better. */
export class AttackEvaluator {
  /** The length of the longest piece. */
  readonly longest: number;
  /** Filled in by `value`, for the position that it saw last. */
  private readonly traits: Traits = {
    danger: 0,
    wellX: 0,
    wellDepth: 0,
    slotRows: -1,
    rowsWithHoles: 0,
  };
  private readonly weights: AttackWeights;
  private readonly slotValues: readonly number[];
  private readonly width: number;
  private readonly safeHeight: number;
  private readonly slots: TSlots | null;
  /** The stack that is valued: a node's, with T pieces put into its slots. */
  private readonly columns: Int32Array;
  private readonly heights: Int32Array;

  constructor(rules: RuleSet, kinds: readonly Kind[], weights: AttackWeights) {
    this.weights = weights;
    this.slotValues = [
      weights.emptySlot,
      weights.singleSlot,
      weights.doubleSlot,
      weights.tripleSlot,
    ];
    this.width = rules.width;
    this.safeHeight = Math.min(rules.height, TALLEST_BOARD) - SAFE_ROOM;
    this.longest = Math.max(...kinds.map(({ size }) => size));
    const hasTSpins = kinds.some(({ canSpin, piece }) => canSpin && piece.name === 'T');
    this.slots = hasTSpins ? new TSlots() : null;
    this.columns = new Int32Array(rules.width + 2).fill(FULL_COLUMN);
    this.heights = new Int32Array(rules.width + 2).fill(MASK_ROWS);
  }

  describe(node: Node): Traits {
    this.value(node);
    return { ...this.traits };
  }

  value(node: Node): number {
    const { weights } = this;
    const height = this.load(node.columns) + node.risen + node.waiting;
    const danger = Math.max(0, height - this.safeHeight);
    this.traits.danger = danger;
    let value = weights.height * height + weights.danger * danger * danger;
    if (node.backToBack) value += weights.streak;
    if (node.combo) value += weights.combo;
    if (node.spare?.canSpin) value += weights.heldSpinPiece;
    if (node.spare?.isLongest) value += weights.heldLongPiece;
    if (this.slots) value += this.valueOfSlots(this.slots);
    return value + this.valueOfHoles() + this.valueOfSurface();
  }

  /** Returns the height of the stack. */
  private load(from: Int32Array): number {
    const { columns, heights, width } = this;
    let used = 0;
    for (let index = 1; index <= width; index++) {
      const column = from[index] as number;
      columns[index] = column;
      heights[index] = heightOf(column);
      used |= column;
    }
    return heightOf(used);
  }

  /** A slot's roof would count as a hole, so a slot for two rows or more is valued with its T in. */
  private valueOfSlots(slots: TSlots): number {
    let value = 0;
    for (let used = 0; used < MAX_SLOTS; used++) {
      slots.find(this.columns, this.heights);
      if (!used) this.traits.slotRows = slots.rows;
      if (slots.rows >= 0) value += this.slotValues[slots.rows] as number;
      else if (slots.hasBase) value += this.weights.slotBase;
      if (slots.rows < 2) break;
      slots.fill(this.columns);
      this.load(this.columns);
    }
    return value;
  }

  private valueOfHoles(): number {
    const { columns, heights, width, weights } = this;
    let value = 0;
    let holeRows = 0;
    for (let index = 1; index <= width; index++) {
      const column = columns[index] as number;
      const holes = holesOf(column);
      if (!holes) continue;
      const lowerSide = Math.min(heights[index - 1] as number, heights[index + 1] as number);
      const cover = Math.min(DEEPEST_COVER, countBits(column & (column + 1)));
      holeRows |= holes;
      value +=
        weights.holes * countBits(holes) +
        weights.overhangs * countBits(holes >> lowerSide) +
        weights.holeDepth * cover +
        weights.columnTransitions * countBits(holes & (column >> 1));
    }
    this.traits.rowsWithHoles = countBits(holeRows);
    return value + weights.rowsWithHoles * this.traits.rowsWithHoles;
  }

  /** The lowest column is the well. It is kept open on purpose, so its sides do not count as steps. */
  private valueOfSurface(): number {
    const { columns, heights, width, weights } = this;
    let well = 1;
    for (let index = 2; index <= width; index++) {
      if ((heights[index] as number) <= (heights[well] as number)) well = index;
    }

    let fullRows = FULL_COLUMN;
    let transitions = countBits((columns[width] as number) ^ FULL_COLUMN);
    let bumpiness = 0;
    let steepness = 0;
    let pits = 0;
    let steps = 0;
    let previousHeight = -1;
    for (let index = 1; index <= width; index++) {
      const column = columns[index] as number;
      const height = heights[index] as number;
      transitions += countBits(column ^ (columns[index - 1] as number));
      if (index === well) continue;
      fullRows &= column;
      const pit = Math.min(heights[index - 1] as number, heights[index + 1] as number) - height;
      if (pit > 1) pits += (pit * (pit - 1)) >> 1;
      if (previousHeight >= 0) {
        const step = height - previousHeight;
        bumpiness += Math.abs(step);
        steepness += step * step;
        steps |= stepBit(step);
      }
      previousHeight = height;
    }

    const ready = fullRows >> (heights[well] as number);
    const depth = heightOf(ready & ~(ready + 1));
    const fromWall = Math.min(well - 1, width - well);
    this.traits.wellX = well - 1;
    this.traits.wellDepth = depth;
    return (
      weights.rowTransitions * transitions +
      weights.bumpiness * bumpiness +
      weights.steepness * steepness +
      weights.pits * pits +
      weights.distinctSteps * countBits(steps & COUNTED_STEPS) +
      weights.wellDepth * Math.min(depth, 2 * this.longest) +
      weights.wellReady * Math.min(depth, this.longest) +
      (fromWall === 0 ? weights.wellAtWall : 0) +
      (fromWall === 1 ? weights.wellBesideWall : 0)
    );
  }
}
