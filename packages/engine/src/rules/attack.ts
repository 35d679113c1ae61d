import { checkInteger } from '../core/options';
import type { LockFacts, RuleSet } from './rule-set';

/** Ten times the tallest board. */
export const MAX_ATTACK = 1000;

/** A single sends 0 rows, a double 1 and a triple 2. A larger clear sends as many as it cleared. */
export function plainAttack({ rows }: LockFacts): number {
  return rows < 4 ? rows - 1 : rows;
}

/** The rows of garbage that a lock earns. */
export function attackFor(rules: RuleSet, lock: LockFacts): number {
  if (!lock.rows) return 0;
  const rows = rules.attack ? rules.attack(lock) : plainAttack(lock);
  checkInteger('the result of attack', rows, 0, MAX_ATTACK);
  return rows;
}
