import type { LockEvent } from '@minofall/engine';
import type { featStrings } from './strings';
import type { LabelsOf } from './translate';

/** The label for a rule set's option or value, or the word itself where there is none. */
export function labelFor(labels: object, word: unknown): string {
  const label: unknown = Reflect.get(labels, String(word));
  return typeof label === 'string' ? label : String(word);
}

export function nameFeats(labels: LabelsOf<typeof featStrings>, lock: LockEvent): string[] {
  return lock.feats.map((feat) => (feat === 'combo' ? labels.combo(lock.combo) : labels[feat]));
}
