import { hasLargePieces } from '../../places/prepared-piece';
import type { RuleSet } from '../../rules/rule-set';

/** What one unit of each feature is worth. bench/bot/README.md lists them. */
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
  // What carries over to later moves.
  readonly streak: number;
  readonly combo: number;
  readonly heldSpinPiece: number;
  readonly heldLongPiece: number;
}

const SPIN_WEIGHTS: AttackWeights = {
  attack: 1.817,
  single: -0.884,
  double: -1.145,
  triple: -1.898,
  rowCleared: -1.232,
  landingHeight: -0.038,
  wastedSpinPiece: -1.526,
  height: -0.229,
  danger: -0.224,
  holes: -1.016,
  overhangs: 0.125,
  holeDepth: -0.127,
  rowsWithHoles: -0.483,
  columnTransitions: -0.106,
  rowTransitions: -0.514,
  bumpiness: -0.094,
  steepness: -0.017,
  pits: -0.14,
  distinctSteps: 0.102,
  wellDepth: 0.197,
  wellReady: 0.116,
  wellAtWall: -0.472,
  wellBesideWall: -0.467,
  emptySlot: 0.324,
  singleSlot: 2.641,
  doubleSlot: 3.095,
  tripleSlot: 3.371,
  slotBase: 0.501,
  streak: 0.751,
  combo: 0.226,
  heldSpinPiece: 0.409,
  heldLongPiece: 0.432,
};

const TETROMINO_WEIGHTS: AttackWeights = {
  attack: 1.892,
  single: -2.266,
  double: -3.283,
  triple: -3.414,
  rowCleared: 0,
  landingHeight: -0.027,
  wastedSpinPiece: 0,
  height: -0.076,
  danger: -0.287,
  holes: -0.496,
  overhangs: 0,
  holeDepth: -0.107,
  rowsWithHoles: -2.02,
  columnTransitions: -1.713,
  rowTransitions: -0.265,
  bumpiness: -0.074,
  steepness: -0.019,
  pits: -0.467,
  distinctSteps: 0.291,
  wellDepth: 0.293,
  wellReady: 0.618,
  wellAtWall: 1.425,
  wellBesideWall: -0.561,
  emptySlot: 0,
  singleSlot: 0,
  doubleSlot: 0,
  tripleSlot: 0,
  slotBase: 0,
  streak: 0,
  combo: 0,
  heldSpinPiece: 0,
  heldLongPiece: 0.232,
};

const LARGE_PIECE_WEIGHTS: AttackWeights = {
  attack: 1.387,
  single: -1.946,
  double: -2.212,
  triple: -0.907,
  rowCleared: 0,
  landingHeight: -0.107,
  wastedSpinPiece: 0,
  height: -0.071,
  danger: -0.258,
  holes: -0.35,
  overhangs: 0,
  holeDepth: -0.432,
  rowsWithHoles: -1.653,
  columnTransitions: -1.951,
  rowTransitions: -0.801,
  bumpiness: -0.046,
  steepness: -0.026,
  pits: -0.332,
  distinctSteps: 0.196,
  wellDepth: 0.781,
  wellReady: 0.15,
  wellAtWall: 0.34,
  wellBesideWall: -0.316,
  emptySlot: 0,
  singleSlot: 0,
  doubleSlot: 0,
  tripleSlot: 0,
  slotBase: 0,
  streak: 0,
  combo: 0,
  heldSpinPiece: 0,
  heldLongPiece: 0.593,
};

export function attackWeightsFor(rules: RuleSet): AttackWeights {
  if (hasLargePieces(rules)) return LARGE_PIECE_WEIGHTS;
  return rules.spin && rules.attack ? SPIN_WEIGHTS : TETROMINO_WEIGHTS;
}
