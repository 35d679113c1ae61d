import { hasLargePieces } from '../../places/prepared-piece';
import type { RuleSet } from '../../rules/rule-set';

/** What one unit of each feature is worth, to two decimals. bench/bot/README.md lists them. */
export interface Weights {
  readonly landingHeight: number;
  readonly erodedCells: number;
  readonly rowTransitions: number;
  readonly columnTransitions: number;
  readonly holes: number;
  readonly wells: number;
  readonly holeDepth: number;
  readonly rowsWithHoles: number;
  readonly distinctSteps: number;
}

/** The DT-10 weights of Gabillon, Ghavamzadeh and Scherrer. */
export const DT10_WEIGHTS: Weights = {
  landingHeight: -2.18,
  erodedCells: 2.42,
  rowTransitions: -2.17,
  columnTransitions: -3.31,
  holes: 0.95,
  wells: -2.22,
  holeDepth: -0.81,
  rowsWithHoles: -9.65,
  distinctSteps: 1.27,
};

/** For sets with pieces of five cells or more. `npm run tune` makes them again. */
const LARGE_PIECE_WEIGHTS: Weights = {
  landingHeight: -8.77,
  erodedCells: 1.03,
  rowTransitions: -6.51,
  columnTransitions: -8.54,
  holes: 3.69,
  wells: -2.87,
  holeDepth: -2.28,
  rowsWithHoles: -22.25,
  distinctSteps: 1.08,
};

/** For the option `mistakes`: the piece goes as low as it can, whatever holes that makes. */
export const CARELESS_WEIGHTS: Weights = {
  landingHeight: -1,
  erodedCells: 0,
  rowTransitions: 0,
  columnTransitions: 0,
  holes: 0.25,
  wells: 0,
  holeDepth: 0,
  rowsWithHoles: 0,
  distinctSteps: 0,
};

export function weightsFor(rules: RuleSet): Weights {
  return hasLargePieces(rules) ? LARGE_PIECE_WEIGHTS : DT10_WEIGHTS;
}

/** Scales values to whole numbers, so that ties are exact: 100 for two decimals, 2 for half rows. */
export const UNITS = 200;

export function toUnits(weights: Weights): Weights {
  const units = { ...weights };
  for (const name of Object.keys(units) as (keyof Weights)[]) {
    units[name] = (2 * Math.round((weights[name] * UNITS) / 2)) | 0;
  }
  return units;
}

/**
 * For the tall stack with a deep well that an attack leaves. DT-10 would rather pile up to the
 * top than cover that well, so these weights penalise height more.
 */
export function rescueWeightsFor(rules: RuleSet): Weights {
  if (hasLargePieces(rules)) return LARGE_PIECE_WEIGHTS;
  return { ...DT10_WEIGHTS, landingHeight: -15, erodedCells: 4 };
}
