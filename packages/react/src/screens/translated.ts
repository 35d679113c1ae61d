import { englishLabels } from '../labels/english';
import type { Labels } from '../labels/labels';

/** A host's translation may be older than a label. Its part is then left out, not shown in English. */
export function isTranslated(labels: Labels, name: keyof Labels): boolean {
  return labels.locale.startsWith('en') || labels[name] !== englishLabels[name];
}
