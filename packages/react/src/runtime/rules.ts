// The built-in rule sets by name, since a server component can pass only plain data.
import {
  classicRules,
  consoleRules,
  modernRules,
  quatrisRules,
  type RuleSet,
} from '@minofall/engine';

const BUILDERS = {
  classic: classicRules,
  console: consoleRules,
  quatris: quatrisRules,
  modern: modernRules,
};

type RulesId = keyof typeof BUILDERS;

type RulesData = {
  [Id in RulesId]: { readonly id: Id; readonly options?: Parameters<(typeof BUILDERS)[Id]>[0] };
}[RulesId];

/** A rule set, the name of a built-in one, or its name and options as `{ id, options }`. */
export type TetrisRules = RuleSet | RulesId | RulesData;

type OtherThanClassic = Exclude<RulesId, 'classic'>;

/** A rule set may have options of its own, whose names are labels too. */
type OwnLabels<Rules> = [Rules] extends [RuleSet]
  ? { labels?: object | Record<string, unknown> | undefined }
  : unknown;

/** Refuses the props of the classic rules beside rules that are known to be others. */
export type SuitedToRules<Rules> = { rules?: Rules | undefined } & OwnLabels<Rules> &
  ([Rules] extends [OtherThanClassic | { readonly id: OtherThanClassic }]
    ? { pieces?: undefined; speed?: undefined; risingSpeed?: undefined }
    : unknown);

export const RULES_IDS = /* @__PURE__ */ Object.keys(BUILDERS);

export function isRuleSet(rules: unknown): rules is RuleSet {
  return !!(rules as Partial<RuleSet> | undefined)?.withOptions;
}

export function toRuleSet(rules: TetrisRules | undefined): RuleSet {
  if (!rules) return classicRules();
  if (isRuleSet(rules)) return rules;
  return typeof rules === 'string' ? BUILDERS[rules]() : BUILDERS[rules.id](rules.options);
}
