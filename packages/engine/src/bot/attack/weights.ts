import type { RuleSet } from '../../rules/rule-set';
import { hasLargePieces } from '../prepared-piece';

/** What one unit of each feature is worth. docs/bot.md defines the features. */
export interface AttackWeights {
  // A move.
  readonly attack: number;
  readonly single: number;
  readonly double: number;
  readonly triple: number;
  readonly rowCleared: number;
  readonly landingHeight: number;
  readonly wastedSpinPiece: number;
  // The stack that it leaves.
  readonly height: number;
  readonly danger: number;
  readonly holes: number;
  readonly overhangs: number;
  readonly holeDepth: number;
  readonly rowsWithHoles: number;
  readonly columnTransitions: number;
  readonly rowTransitions: number;
  readonly bumpiness: number;
  readonly steepness: number;
  readonly pits: number;
  readonly distinctSteps: number;
  readonly wellDepth: number;
  readonly wellReady: number;
  readonly wellAtWall: number;
  readonly wellBesideWall: number;
  readonly emptySlot: number;
  readonly singleSlot: number;
  readonly doubleSlot: number;
  readonly tripleSlot: number;
  readonly slotBase: number;
  // What is in hand.
  readonly streak: number;
  readonly combo: number;
  readonly heldSpinPiece: number;
  readonly heldLongPiece: number;
}

const SPIN_WEIGHTS: AttackWeights = {
  attack: 2,
  single: -1.5,
  double: -1.5,
  triple: -1.5,
  rowCleared: -1,
  landingHeight: -0.03,
  wastedSpinPiece: -2,
  height: -0.2,
  danger: -0.15,
  holes: -1,
  overhangs: 0.2,
  holeDepth: -0.2,
  rowsWithHoles: -1,
  columnTransitions: -0.3,
  rowTransitions: -0.25,
  bumpiness: -0.1,
  steepness: -0.02,
  pits: -0.1,
  distinctSteps: 0.05,
  wellDepth: 0.35,
  wellReady: 0.1,
  wellAtWall: -0.5,
  wellBesideWall: -0.5,
  emptySlot: 0.3,
  singleSlot: 1.8,
  doubleSlot: 3.5,
  tripleSlot: 3,
  slotBase: 0.4,
  streak: 1.5,
  combo: 0.2,
  heldSpinPiece: 0.8,
  heldLongPiece: 0.3,
};

const TETROMINO_WEIGHTS: AttackWeights = {
  attack: 2,
  single: -2,
  double: -3,
  triple: -3,
  rowCleared: 0,
  landingHeight: -0.1,
  wastedSpinPiece: 0,
  height: -0.1,
  danger: -0.25,
  holes: -1,
  overhangs: 0,
  holeDepth: -0.3,
  rowsWithHoles: -3,
  columnTransitions: -1,
  rowTransitions: -0.25,
  bumpiness: -0.15,
  steepness: -0.02,
  pits: -0.3,
  distinctSteps: 0.2,
  wellDepth: 0.2,
  wellReady: 0.5,
  wellAtWall: 1,
  wellBesideWall: -0.5,
  emptySlot: 0,
  singleSlot: 0,
  doubleSlot: 0,
  tripleSlot: 0,
  slotBase: 0,
  streak: 0,
  combo: 0,
  heldSpinPiece: 0,
  heldLongPiece: 1,
};

const LARGE_PIECE_WEIGHTS: AttackWeights = {
  attack: 1.5,
  single: -1.5,
  double: -1.5,
  triple: -1,
  rowCleared: 0,
  landingHeight: -0.3,
  wastedSpinPiece: 0,
  height: -0.1,
  danger: -0.25,
  holes: -0.3,
  overhangs: 0,
  holeDepth: -0.3,
  rowsWithHoles: -3,
  columnTransitions: -1.5,
  rowTransitions: -0.5,
  bumpiness: -0.1,
  steepness: -0.02,
  pits: -0.3,
  distinctSteps: 0.15,
  wellDepth: 0.6,
  wellReady: 0.3,
  wellAtWall: 0.5,
  wellBesideWall: -0.5,
  emptySlot: 0,
  singleSlot: 0,
  doubleSlot: 0,
  tripleSlot: 0,
  slotBase: 0,
  streak: 0,
  combo: 0,
  heldSpinPiece: 0,
  heldLongPiece: 1,
};

export function attackWeightsFor(rules: RuleSet): AttackWeights {
  if (hasLargePieces(rules)) return LARGE_PIECE_WEIGHTS;
  return rules.spin && rules.attack ? SPIN_WEIGHTS : TETROMINO_WEIGHTS;
}
