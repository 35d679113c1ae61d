import { reject } from '../core/options';
import { checkRules } from './check-rules';
import type { RuleSet } from './rule-set';

/** What a derived rule set changes. Its own `id` keeps its scores and replays apart. */
export type RuleChanges = Pick<RuleSet, 'id'> & Partial<Omit<RuleSet, 'options' | 'withOptions'>>;

/** A rule set like `base`, but for `changes`. They last when the player picks other options. */
export function deriveRules(base: RuleSet, changes: RuleChanges): RuleSet {
  checkRules(base, 'base');
  const id = changes?.id;
  if (!id || id === base.id) reject('id', id, `a name other than "${base.id}"`);
  if ('options' in changes || 'withOptions' in changes) {
    reject('the changes of deriveRules', changes, 'without options, which defineRules gives');
  }
  return checkRules({
    ...base,
    ...changes,
    withOptions: (options) => deriveRules(base.withOptions(options), changes),
  });
}
