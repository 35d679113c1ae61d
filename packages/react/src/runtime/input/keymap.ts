// Which key and which gamepad button gives which command.
import type { RuleSet } from '@minofall/engine';
import { DEFAULT_KEYS, isKeyCode, type TetrisCommand, type TetrisKeymap } from '../commands';
import type { Config } from '../config';
import { isOffered } from '../offers';
import type { Runtime } from '../runtime';
import type { TetrisButtonMap } from '../settings';
import type { View } from '../state';

/** Key codes or button indexes by command, from one source, such as the host or the player. */
export type Layer<Input> = Readonly<Partial<Record<TetrisCommand, readonly Input[]>>>;

/** All that the bindings depend on. */
export interface BindingContext extends Pick<View, 'game' | 'isInDialog'> {
  readonly config: Config;
  readonly rules: RuleSet;
  readonly hasOverlay: boolean;
}

/** By index in the standard mapping. No rule set has both of the actions on button 3. */
const DEFAULT_BUTTONS: TetrisButtonMap = {
  left: [14],
  right: [15],
  rotateCw: [0],
  rotateCcw: [1],
  softDrop: [13],
  hardDrop: [12],
  hold: [4, 5],
  togglePreview: [2],
  speedUp: [3],
  rotate180: [3],
  undo: [6],
  redo: [7],
  pause: [9],
  restart: [11],
  toggleMode: [8],
};

const SPARE_KEYS = ['KeyQ', 'KeyE', 'KeyG', 'KeyT', 'KeyN', 'KeyL', 'KeyO', 'KeyW', 'KeyS', 'KeyD'];

/** The face and shoulder buttons, the triggers, and the left stick pressed in. */
const SPARE_BUTTONS = [0, 1, 2, 3, 4, 5, 6, 7, 10];

export function bindingContextOf({ state, view, config, subscreen }: Runtime): BindingContext {
  const { game, isInDialog } = view.get();
  const { hasOverlay } = subscreen.get();
  return { config: config.get(), game, isInDialog, hasOverlay, rules: state.get().rules };
}

export function canBind(command: TetrisCommand, context: BindingContext): boolean {
  const { rules, config, game, hasOverlay } = context;
  return isOffered(command, rules, config, game) && (command !== 'help' || hasOverlay);
}

export function entriesOf<Input>(layer: Layer<Input>): [TetrisCommand, readonly Input[]][] {
  return Object.entries(layer).filter(([, inputs]) => inputs) as [TetrisCommand, Input[]][];
}

/** Leaves out the commands that the other layer names. */
export function without<Input>(layer: Layer<Input>, other: Layer<unknown>): Layer<Input> {
  return Object.fromEntries(entriesOf(layer).filter(([command]) => !other[command]));
}

/** The first layer to name an input wins it. */
function bind<Input>(layers: Layer<Input>[], context: BindingContext): Map<Input, TetrisCommand> {
  const bindings = new Map<Input, TetrisCommand>();
  for (const [command, inputs] of layers.flatMap(entriesOf)) {
    if (!canBind(command, context)) continue;
    for (const input of inputs) if (!bindings.has(input)) bindings.set(input, command);
  }
  return bindings;
}

export function inputsOf<Input>(
  bindings: ReadonlyMap<Input, TetrisCommand>,
  command: TetrisCommand | undefined,
): Input[] {
  return [...bindings.keys()].filter((input) => bindings.get(input) === command);
}

/**
 * The player's bindings serve all of a site's games, so one made in a game without Hold can take
 * Hold's only key. Unless the player has emptied it, such a command gets the first of its choices
 * that is free. `freed` are its `usual` inputs, and those of the commands that took them.
 */
function addStandIns<Input>(
  bindings: Map<Input, TetrisCommand>,
  usual: ReadonlyMap<Input, TetrisCommand>,
  own: Layer<Input>,
  choicesOf: (command: TetrisCommand, freed: Input[]) => readonly Input[],
): Map<Input, TetrisCommand> {
  for (const command of new Set(usual.values())) {
    if (inputsOf(bindings, command).length || own[command]?.length === 0) continue;
    const lost = inputsOf(usual, command);
    const freed = [...lost, ...lost.flatMap((input) => inputsOf(usual, bindings.get(input)))];
    const standIn = choicesOf(command, freed).find((input) => !bindings.has(input));
    if (standIn !== undefined) bindings.set(standIn, command);
  }
  return bindings;
}

/** A rule set's own keys, for the commands that `keymap` leaves out. In a dialog they lose Esc. */
export function ruleKeys(context: BindingContext): TetrisKeymap {
  const { rules, config, isInDialog } = context;
  const lacking = { ...(!config.takesEndKey && { end: [] }), ...config.keymap };
  const kept = entriesOf(without(rules.keys ?? {}, lacking)).map(([command, codes]) => [
    command,
    codes.filter((code) => isKeyCode(code) && !(isInDialog && code === 'Escape')),
  ]);
  return Object.fromEntries(kept);
}

/** The host has unbound these commands, and the player cannot bind them. */
export function unboundByHost({ config }: BindingContext): TetrisKeymap {
  return Object.fromEntries(entriesOf(config.keymap ?? {}).filter(([, codes]) => !codes.length));
}

/**
 * A player who changes one of a command's keys keeps its others, without having chosen them. So
 * those give way to a rule set's keys, as the defaults do.
 */
function chosenOver(player: TetrisKeymap, ofRules: TetrisKeymap): TetrisKeymap {
  const claimed = Object.values(without(ofRules, player)).flat();
  const chosen = entriesOf(player).map(([command, codes]) => {
    const givesWay = (code: string): boolean =>
      DEFAULT_KEYS[command].includes(code) && claimed.includes(code);
    return [command, codes.filter((code) => !givesWay(code))];
  });
  return Object.fromEntries(chosen);
}

/**
 * The keys in force, with each command's main key first. The player's keys replace the host's,
 * which replace the defaults. A rule set's keys join the player's and the defaults.
 */
export function bindKeys(context: BindingContext): Map<string, TetrisCommand> {
  const { keymap, settings, keysOfSeats } = context.config;
  if (!keymap) return new Map();
  const player = without(keysOfSeats.length ? {} : settings.keys, unboundByHost(context));
  const ofRules = ruleKeys(context);
  const defaults = without(DEFAULT_KEYS, keymap);
  const usual = bind([keymap, ofRules, defaults], context);
  const bindings = bind(
    [chosenOver(player, ofRules), without(keymap, player), ofRules, without(defaults, player)],
    context,
  );
  return addStandIns(bindings, usual, player, (command, freed) =>
    // No key that the player knows from another use may end a game.
    command === 'end'
      ? ['End', 'Delete']
      : [...freed.filter((code) => code !== 'Escape'), ...SPARE_KEYS],
  );
}

export function bindButtons(context: BindingContext): Map<number, TetrisCommand> {
  const { buttons } = context.config.settings;
  const usual = bind([DEFAULT_BUTTONS], context);
  const bindings = bind([buttons, without(DEFAULT_BUTTONS, buttons)], context);
  return addStandIns(bindings, usual, buttons, (_, freed) => [...freed, ...SPARE_BUTTONS]);
}

/** The commands that take a piece to its place. Without a hard drop, Down brings it there. */
export function firstMovesOf({ actions }: RuleSet): TetrisCommand[] {
  return ['left', 'right', 'rotateCw', actions.includes('hardDrop') ? 'hardDrop' : 'softDrop'];
}

/** Where pieces turn one way only, both turning commands are shown as one. */
export function shownAs(command: TetrisCommand, rules: RuleSet): TetrisCommand {
  return rules.onlyDirection && command === 'rotateCcw' ? 'rotateCw' : command;
}
