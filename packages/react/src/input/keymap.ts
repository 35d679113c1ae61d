import type { RuleSet } from '@minofall/engine';
import { DEFAULT_KEYS, type TetrisCommand, type TetrisKeymap } from '../runtime/commands';
import { isOffered } from '../runtime/offers';
import type { TetrisOptions } from '../runtime/options';
import type { SeatView } from '../runtime/seat-state';

type Binding = [command: TetrisCommand, codes?: readonly string[]];

/** In a dialog, Esc has none of the meanings that a rule set gives it. */
function ruleKeys({ keys = {} }: RuleSet, isInDialog: boolean): TetrisKeymap {
  const kept = Object.entries(keys).map(([command, codes]) => [
    command,
    codes?.filter((code) => !isInDialog || code !== 'Escape'),
  ]);
  return Object.fromEntries(kept);
}

/**
 * The keys in force, with each command's main key first. The host's keys replace a command's
 * others and win any clash; the rule set's keys join the defaults and win over them.
 */
export function bindKeys(
  rules: RuleSet,
  props: TetrisOptions,
  { game, isInDialog }: Pick<SeatView, 'game' | 'isInDialog'>,
): Map<string, TetrisCommand> {
  const { keymap = {} } = props;
  const bindings = new Map<string, TetrisCommand>();
  for (const layer of [keymap, ruleKeys(rules, isInDialog), DEFAULT_KEYS]) {
    for (const [command, codes = []] of Object.entries(layer) as Binding[]) {
      const isReplaced = layer !== keymap && keymap[command];
      if (isReplaced || !isOffered(command, rules, props, game)) continue;
      for (const code of codes) if (!bindings.has(code)) bindings.set(code, command);
    }
  }
  return bindings;
}
