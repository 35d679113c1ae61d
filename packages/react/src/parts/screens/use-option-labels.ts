import type { RuleSet } from '@minofall/engine';
import { useConfig } from '../scope';
import { useTetrisLabels } from '../use-tetris-labels';

/** The name of an option's choice and label. The start screen has two choices of its own. */
export function choiceNameOf(option: string): string {
  return option === 'mode' || option === 'botStyle' ? `rules.${option}` : option;
}

export function labelIn(labels: object | undefined, name: string): string | undefined {
  const label: unknown = labels && Object.hasOwn(labels, name) && Reflect.get(labels, name);
  return typeof label === 'string' ? label : undefined;
}

/** Labels an option, or a value of it: by the host, the rule set or the language, or else as it is. */
export function useOptionLabels(rules: RuleSet): (option: string, value?: string) => string {
  const language = useTetrisLabels();
  const host = useConfig(({ props }) => props.labels);
  return (option, value) => {
    const name = choiceNameOf(option);
    const suffix = value === undefined ? '' : `.${value}`;
    return (
      labelIn(host, name + suffix) ??
      labelIn(host, value ?? name) ??
      labelIn(rules.labels, option + suffix) ??
      labelIn(language, value ?? name) ??
      value ??
      option
    );
  };
}
