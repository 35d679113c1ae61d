import type { RuleSet } from '@minofall/engine';
import { VARIANT_RULES } from '../games';

/** Only a variant is given as a rule set. A built-in game goes by its name. */
export const isVariant = (value: unknown): value is RuleSet => 'withOptions' in Object(value);

/** The options that differ from the variant's defaults, if any do. */
export function changedOptions({ id, options }: RuleSet): object | undefined {
  const defaults = VARIANT_RULES.find((rules) => rules.id === id)?.options;
  const changed = Object.entries(options).filter(([name, value]) => value !== defaults?.[name]);
  return changed.length ? Object.fromEntries(changed) : undefined;
}
