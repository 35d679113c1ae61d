import { reject, withDefaults } from '../core/options';
import { classicRules } from '../rules/classic';
import { consoleRules } from '../rules/console';
import { modernRules } from '../rules/modern';
import { quatrisRules } from '../rules/quatris';
import type { RuleOptions, RuleSet } from '../rules/rule-set';
import { refuse } from './errors';

/** The options of `loadGame` and `openReplay`. `verifyReplay` takes them too. */
export interface ReadOptions {
  /** Your own rule sets. They are matched by `id`, before the built-in ones. */
  readonly rules?: RuleSet | readonly RuleSet[] | undefined;
}

const BUILT_IN = [classicRules, consoleRules, quatrisRules, modernRules];

/** Throws for bad options: those are the caller's mistake, not the text's. */
export function ownRules(options: ReadOptions): readonly RuleSet[] {
  const { rules } = withDefaults('the options for reading', options, { rules: [] as RuleSet[] });
  const list = [rules].flat();
  if (!list.every((entry) => typeof entry?.withOptions === 'function')) {
    reject('rules', rules, 'a rule set or a list of them');
  }
  return list;
}

export function builtInRules(id: string): RuleSet | undefined {
  return BUILT_IN.map((build) => build()).find((rules) => rules.id === id);
}

export function findRules(id: string, options: RuleOptions, own: readonly RuleSet[]): RuleSet {
  const found = own.find((rules) => rules.id === id) ?? builtInRules(id);
  if (!found) {
    const name = JSON.stringify(id.slice(0, 60));
    refuse('unknownRules', `The game has custom rules, ${name}. Pass them as the rules option.`);
  }
  // Rebuilding would lose the changes of a rule set that was made by spreading another.
  if (JSON.stringify(found.options) === JSON.stringify(options)) return found;
  // A text leaves `halfTurn` out when it is off, so it must not be taken over from the reader's rules.
  const hasHalfTurn = found.halfTurn && found.options.halfTurn === true;
  return found.withOptions(hasHalfTurn ? { halfTurn: false, ...options } : options);
}
