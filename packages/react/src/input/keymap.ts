import type { Action, RuleSet } from '@minofall/engine';
import type { TetrisOptions } from '../session/options';

/** What a key can do: an action of the game, or something around it. */
export type TetrisCommand =
  Action | 'pause' | 'end' | 'boss' | 'toggleMode' | 'hint' | 'toggleSound' | 'describe';

/** Keys by command, as `KeyboardEvent.code` values: by position, whatever the layout. */
export type TetrisKeymap = Readonly<Partial<Record<TetrisCommand, readonly string[]>>>;

const ACTION_KEYS: Record<Action, readonly string[]> = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  rotateCw: ['ArrowUp', 'KeyX'],
  rotateCcw: ['KeyZ'],
  softDrop: ['ArrowDown'],
  hardDrop: ['Space'],
  hold: ['KeyC'],
  togglePreview: ['KeyV'],
  speedUp: ['KeyF'],
};

const OTHER_KEYS: Record<Exclude<TetrisCommand, Action>, readonly string[]> = {
  pause: ['KeyP', 'Escape'],
  end: [],
  boss: [],
  hint: ['KeyH'],
  toggleMode: ['KeyB'],
  toggleSound: ['KeyM'],
  describe: ['KeyI'],
};

export const COMMANDS = /* @__PURE__ */ Object.keys({
  ...ACTION_KEYS,
  ...OTHER_KEYS,
}) as TetrisCommand[];

export function isAction(command: TetrisCommand | undefined): command is Action {
  return !!command && command in ACTION_KEYS;
}

type Binding = [command: TetrisCommand, codes?: readonly string[]];

function isOffered(command: TetrisCommand, rules: RuleSet, options: TetrisOptions): boolean {
  if (isAction(command)) return rules.actions.includes(command);
  if (command === 'hint') return !!options.hint;
  return command !== 'toggleSound' || options.sound !== false;
}

/**
 * The keys in force, each command's foremost first. The host's keys replace a command's others
 * and win any clash; the rule set's keys join the defaults and win over them.
 */
export function bindKeys(rules: RuleSet, options: TetrisOptions): Map<string, TetrisCommand> {
  const { keymap = {} } = options;
  const bindings = new Map<string, TetrisCommand>();
  for (const layer of [keymap, rules.keys ?? {}, ACTION_KEYS, OTHER_KEYS]) {
    for (const [command, codes = []] of Object.entries(layer) as Binding[]) {
      const isReplaced = layer !== keymap && keymap[command];
      if (isReplaced || !isOffered(command, rules, options)) continue;
      for (const code of codes) if (!bindings.has(code)) bindings.set(code, command);
    }
  }
  return bindings;
}
