import type { Intent } from '../plan';
import type { AttackEvaluator } from './evaluator';
import type { Line } from './search';
import { BIG_CLEAR } from './successor';

// Rows of danger from which a stack looks tall. The evaluator counts danger well before that.
const VISIBLE_DANGER = 3;

/** Names what the chosen line of moves does. The most pressing thing comes first. */
export function intentOf({ root, first, end }: Line, evaluator: AttackEvaluator): Intent {
  if (first.firstAttack) {
    return root.waiting ? { type: 'defend' } : { type: 'clear', rows: first.firstAttack.rows };
  }
  const now = evaluator.describe(root);
  const later = evaluator.describe(end);
  const attack = end.firstAttack;
  if (attack?.spin) return { type: 'spin', rows: attack.rows };
  if (now.danger >= VISIBLE_DANGER && later.danger < now.danger && attack?.rows !== BIG_CLEAR) {
    return { type: 'lower' };
  }
  if (later.rowsWithHoles < now.rowsWithHoles) return { type: 'dig' };
  if (later.slotRows > 1) return { type: 'spin', rows: later.slotRows };

  const { wellX, wellDepth } = evaluator.describe(first);
  const isKept = wellDepth > 0 && (attack || later.wellX === wellX);
  const rows = Math.min(evaluator.longest, Math.max(BIG_CLEAR, wellDepth));
  return isKept ? { type: 'well', rows, x: wellX } : { type: 'build' };
}
