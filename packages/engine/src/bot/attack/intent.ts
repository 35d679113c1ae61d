import type { Intent } from '../plan';
import type { Appraiser } from './appraiser';
import type { Line } from './search';
import { BIG_CLEAR } from './successor';

// The appraiser minds a stack well before a watcher would call it tall.
const PLAIN_DANGER = 3;

/** Names what the chosen line of moves does. The most pressing thing comes first. */
export function intentOf({ root, first, end }: Line, appraiser: Appraiser): Intent {
  if (first.firstAttack) {
    return root.waiting ? { type: 'defend' } : { type: 'clear', rows: first.firstAttack.rows };
  }
  const now = appraiser.describe(root);
  const later = appraiser.describe(end);
  const attack = end.firstAttack;
  if (attack?.spin) return { type: 'spin', rows: attack.rows };
  if (now.danger >= PLAIN_DANGER && later.danger < now.danger && attack?.rows !== BIG_CLEAR) {
    return { type: 'lower' };
  }
  if (later.rowsWithHoles < now.rowsWithHoles) return { type: 'dig' };
  if (later.slotRows > 1) return { type: 'spin', rows: later.slotRows };

  const { wellX, wellDepth } = appraiser.describe(first);
  const isKept = wellDepth > 0 && (attack || later.wellX === wellX);
  const rows = Math.min(appraiser.longest, Math.max(BIG_CLEAR, wellDepth));
  return isKept ? { type: 'well', rows, x: wellX } : { type: 'build' };
}
