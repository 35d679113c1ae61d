// Changes the player's own keys or gamepad buttons, so that none stands for two commands.

import { isAction, type TetrisCommand } from '../../runtime/commands';
import { entriesOf, inputsOf, type Layer } from '../../runtime/input/keymap';

/** The bindings of one device. */
export interface Bindings<Input> {
  readonly inForce: ReadonlyMap<Input, TetrisCommand>;
  /** What the player has set. It may name commands that only another game has. */
  readonly own: Layer<Input>;
  /** A rule set's keys. They belong to its game alone, and cannot be removed. */
  readonly fixed: readonly Input[];
  /** What the other games have for a command that `own` leaves out. */
  readonly defaults?: Layer<Input>;
}

export interface Rebinding<Input> {
  readonly own: Layer<Input>;
  /** The command that had the new input until now. */
  readonly loser: TetrisCommand | undefined;
  /** What the loser is left with: its other inputs, the old input in return, or none. */
  readonly loserGets: 'others' | 'old' | 'none';
}

/** Sets some commands. One that loses all its inputs to them goes back to its defaults. */
export function withLayer<Input>(own: Layer<Input>, changes: Layer<Input>): Layer<Input> {
  const taken = entriesOf(changes).flatMap(([, inputs]) => inputs);
  const others = entriesOf(own).flatMap(([command, inputs]) => {
    const kept = inputs.filter((input) => !taken.includes(input));
    return kept.length || !inputs.length ? [[command, kept]] : [];
  });
  return { ...Object.fromEntries(others), ...changes };
}

/** Puts `next` in the place of `old`. With no `old` it adds, and with no `next` it removes. */
export function rebind<Input>(
  bindings: Bindings<Input>,
  command: TetrisCommand,
  old: Input | undefined,
  next: Input | undefined,
): Rebinding<Input> {
  const { inForce, own, fixed, defaults } = bindings;
  const all = inputsOf(inForce, command);
  const inputs = all.filter((input) => !fixed.includes(input));
  const edited =
    old === undefined ? [...inputs, next] : inputs.map((one) => (one === old ? next : one));
  // The list offers no way to change these here, so the other games keep them.
  const elsewhere = (own[command] ?? defaults?.[command] ?? []).filter((one) =>
    fixed.includes(one),
  );
  const kept = [...new Set([...edited, ...elsewhere])].filter((input) => input !== undefined);
  // An action that is left with only its rule set's keys needs them in the other games too.
  const takesFixed = !kept.length && isAction(command);
  const changes = { [command]: takesFixed ? all.filter((one) => fixed.includes(one)) : kept };

  const holder = next === undefined ? undefined : inForce.get(next);
  const loser = holder === command ? undefined : holder;
  if (!loser || inputsOf(inForce, loser).length > 1)
    return { own: withLayer(own, changes), loser, loserGets: 'others' };
  // A key that the player knows from another use must not end a game.
  const isSwap = old !== undefined && loser !== 'end';
  changes[loser] = isSwap ? [old] : [];
  return { own: withLayer(own, changes), loser, loserGets: isSwap ? 'old' : 'none' };
}
