// What `labels` may be in a preset, which has every string to compare them with.
import { isRecord, reject } from '@minofall/engine/internal';
import { allStrings } from './all';
import { checkLabels } from './checks';
import { translate } from './translate';

/** Does all that `checkLabels` does, and wants each label to be of the type that it replaces. */
export function checkLabelTypes(name: string, labels: unknown): void {
  for (const [key, english] of Object.entries(translate(allStrings, {}))) {
    const label = isRecord(labels) ? labels[key] : undefined;
    if (label !== undefined && (label === null || typeof label !== typeof english))
      reject(`${name}.${key}`, label, `of type ${typeof english}`);
  }
  checkLabels(name, labels);
}

/** A rule set of the host's own can have labels for its choices and their values. */
export function checkLabelNames(labels: object | undefined, getChoices: () => object): void {
  for (const [name, label] of Object.entries(labels ?? {})) {
    if (label === undefined || name in translate(allStrings, {})) continue;
    if (!Object.entries(getChoices()).flat(2).map(String).includes(name))
      reject('each name in labels', name, 'that of a label, or of a choice that the rules offer');
  }
}
