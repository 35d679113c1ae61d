import { checkInteger, isRecord, reject } from '../core/options';
import type { RuleSet } from './rule-set';

/** What a derived rule set changes. Its own `id` keeps its scores and replays apart. */
export type RuleChanges = Pick<RuleSet, 'id'> & Partial<Omit<RuleSet, 'options' | 'withOptions'>>;

/** A rule set like `base`, but for `changes`. They last when the player picks other options. */
export function deriveRules(base: RuleSet, changes: RuleChanges): RuleSet {
  if (!isRecord(base)) reject('base', base, 'a rule set, such as classicRules()');
  const id = changes?.id;
  if (typeof id !== 'string' || !id || id === base.id) {
    reject('id', id, `a name other than "${base.id}"`);
  }
  const rules: RuleSet = {
    ...base,
    ...changes,
    withOptions: (options) => deriveRules(base.withOptions(options), changes),
  };
  checkInteger('width', rules.width, 4, 30);
  checkInteger('height', rules.height, 4, 100);
  return rules;
}
