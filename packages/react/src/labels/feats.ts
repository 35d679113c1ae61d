import type { LockEvent } from '@minofall/engine';
import type { TetrisLabels } from './labels';

export function nameFeats(labels: TetrisLabels, { feats, combo }: LockEvent): string[] {
  return feats.map((feat) => (feat === 'combo' ? labels.combo(combo) : labels[feat]));
}
