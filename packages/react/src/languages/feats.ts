import type { LockEvent } from '@minofall/engine';
import type { featStrings } from './strings';
import type { LabelsOf } from './translate';

export function nameFeats(labels: LabelsOf<typeof featStrings>, lock: LockEvent): string[] {
  return lock.feats.map((feat) => (feat === 'combo' ? labels.combo(lock.combo) : labels[feat]));
}
