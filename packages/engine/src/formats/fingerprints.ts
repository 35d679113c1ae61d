import type { Simulation } from '../game/simulation';
import { plainLock, type RuleSet } from '../rules/rule-set';
import { checksumOf } from './checksum';

// Stored texts depend on every item in these lists, and on their order.

/** A checksum of what a player sees, so that a replay cannot pass for any game with its score. */
export function positionFingerprint({ stack, piece, hold, dealt }: Simulation): string {
  const place = piece && [piece.name, piece.x, piece.y, piece.rotation];
  const masks = stack.layers.map(({ mask }) => mask).reverse();
  while (masks[0] === 0) masks.shift();
  return checksumOf(JSON.stringify([masks, place, hold?.name ?? null, dealt]));
}

/** A game of small pieces never clears four rows, so its `score` may throw for them. */
function samplePoints(rules: RuleSet, rows: number): number {
  try {
    return rules.score(plainLock(rules, rows, rules.startLevel));
  } catch {
    return Number.NaN;
  }
}

/** A checksum of samples of a rule set. It shows whether the rules have changed since a save. */
export function rulesFingerprint(rules: RuleSet): string {
  const level = rules.startLevel;
  const points = [0, 1, 2, 3, 4].map((rows) => samplePoints(rules, rows));
  const sample = [
    [rules.width, rules.height, rules.randomizer, rules.preview, rules.lock, rules.lockOut],
    rules.pieces.map((piece) => piece.name),
    [...rules.actions].sort(),
    // Rounded, as a rule set's own arithmetic may differ in the last digit between platforms.
    [rules.fallTime(level), rules.dropPoints.soft, rules.dropPoints.hard, ...points].map(
      Math.round,
    ),
  ];
  // Stored saves of rules with none of these have a checksum without them.
  const extras = [rules.topOut === 'clear', !!rules.clearDelay, !!rules.entryDelay];
  return checksumOf(JSON.stringify(extras.includes(true) ? [...sample, extras] : sample));
}
