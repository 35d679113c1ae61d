import type { Game, RuleSet } from '@minofall/engine';
import { DEFAULT_KEYS, isAction, type TetrisCommand } from '../runtime/commands';
import type { TetrisOptions } from '../runtime/options';
import { gameOptionsOf } from '../runtime/setup';

type Binding = [command: TetrisCommand, codes?: readonly string[]];

function isOffered(
  command: TetrisCommand,
  rules: RuleSet,
  props: TetrisOptions,
  game: Game | null,
): boolean {
  if (isAction(command)) return rules.actions.includes(command);
  if (command === 'undo' || command === 'redo') return !!gameOptionsOf(game, props).undo;
  if (command === 'hint') return !!props.hint;
  return command !== 'toggleSound' || props.sound !== false;
}

/**
 * The keys in force, with each command's main key first. The host's keys replace a command's
 * others and win any clash; the rule set's keys join the defaults and win over them.
 */
export function bindKeys(
  rules: RuleSet,
  props: TetrisOptions,
  game: Game | null,
): Map<string, TetrisCommand> {
  const { keymap = {} } = props;
  const bindings = new Map<string, TetrisCommand>();
  for (const layer of [keymap, rules.keys ?? {}, DEFAULT_KEYS]) {
    for (const [command, codes = []] of Object.entries(layer) as Binding[]) {
      const isReplaced = layer !== keymap && keymap[command];
      if (isReplaced || !isOffered(command, rules, props, game)) continue;
      for (const code of codes) if (!bindings.has(code)) bindings.set(code, command);
    }
  }
  return bindings;
}
