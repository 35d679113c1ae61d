import type { LockEvent } from '@minofall/engine';
import type { TetrisLabels } from './all';
import type { featStrings } from './strings';
import type { LabelsOf } from './translate';

export type { SpokenRun } from '../features/speech/strings';
export type { TetrisLabels };

/** A whole table, with nothing left out. */
export type Labels = Required<TetrisLabels>;

/** The label for a rule set's option or value, or the word itself where there is none. */
export function labelFor(labels: object, word: unknown): string {
  const label: unknown = Reflect.get(labels, String(word));
  return typeof label === 'string' ? label : String(word);
}

export function nameFeats(labels: LabelsOf<typeof featStrings>, lock: LockEvent): string[] {
  return lock.feats.map((feat) => (feat === 'combo' ? labels.combo(lock.combo) : labels[feat]));
}
