// Which key and which gamepad button gives which command.
import type { RuleSet } from '@minofall/engine';
import {
  DEFAULT_KEYS,
  isKeyCode,
  type TetrisCommand,
  type TetrisKeymap,
} from '../runtime/commands';
import { isOffered } from '../runtime/offers';
import type { PreferenceValues } from '../runtime/preferences';
import type { Seat } from '../runtime/seat';
import type { SeatView } from '../runtime/seat-state';
import type { TetrisButtonMap } from '../runtime/settings';

/** Key codes or button indexes by command, from one source, such as the host or the player. */
export type Layer<Input> = Readonly<Partial<Record<TetrisCommand, readonly Input[]>>>;

/** All that the bindings depend on. */
export interface BindingContext
  extends Pick<PreferenceValues, 'props' | 'settings'>,
    Pick<SeatView, 'game' | 'isInDialog'> {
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

export function bindingContextOf({ state, view, preferences, subscreen }: Seat): BindingContext {
  const { props, settings } = preferences.get();
  const { game, isInDialog } = view.get();
  const { hasOverlay } = subscreen.get();
  return { props, settings, game, isInDialog, hasOverlay, rules: state.get().rules };
}

export function canBind(command: TetrisCommand, context: BindingContext): boolean {
  const { rules, props, game, hasOverlay } = context;
  return isOffered(command, rules, props, game) && (command !== 'help' || hasOverlay);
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

/** A rule set's own keys, for the commands that `keymap` leaves out. In a dialog they lose Esc. */
export function ruleKeys({ rules, props, isInDialog }: BindingContext): TetrisKeymap {
  const kept = entriesOf(without(rules.keys ?? {}, props.keymap ?? {})).map(([command, codes]) => [
    command,
    codes.filter((code) => !isInDialog || code !== 'Escape'),
  ]);
  return Object.fromEntries(kept);
}

/** The host has unbound these commands, and the player cannot bind them. */
export function unboundByHost({ props }: BindingContext): TetrisKeymap {
  return Object.fromEntries(entriesOf(props.keymap ?? {}).filter(([, codes]) => !codes.length));
}

/**
 * The keys in force, with each command's main key first. The player's keys replace the host's,
 * which replace the defaults. A rule set's keys join the player's and the defaults.
 */
export function bindKeys(context: BindingContext): Map<string, TetrisCommand> {
  const { keymap = {} } = context.props;
  const player = without(context.settings.keys, unboundByHost(context));
  const defaults = without(without(DEFAULT_KEYS, keymap), player);
  const bindings = bind([player, without(keymap, player), ruleKeys(context), defaults], context);
  return new Map([...bindings].filter(([code]) => isKeyCode(code)));
}

export function bindButtons(context: BindingContext): Map<number, TetrisCommand> {
  const { buttons } = context.settings;
  return bind([buttons, without(DEFAULT_BUTTONS, buttons)], context);
}

/** Where pieces turn one way only, both turning commands are shown as one. */
export function shownAs(command: TetrisCommand, rules: RuleSet): TetrisCommand {
  return rules.onlyDirection && command === 'rotateCcw' ? 'rotateCw' : command;
}
