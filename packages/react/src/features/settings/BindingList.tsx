// A row for each command, in which the player changes its keys or its gamepad buttons.

import { type MouseEvent, type ReactNode, useRef, useState } from 'react';
import { TetrisButton } from '../../parts/buttons';
import { useLabels, useTetris } from '../../parts/scope';
import { withoutTwins } from '../../parts/use-keys';
import type { TetrisCommand } from '../../runtime/commands';
import { focusedNear, focusQuietly } from '../../runtime/dom';
import { type Layer, shownAs } from '../../runtime/input/keymap';
import { BUTTON } from '../../runtime/input/pad-inputs';
import type { RawInput } from '../../runtime/subscreen';
import { type Bindings, type Rebinding, rebind } from './rebind';
import { type SettingsLabels, settingsStrings } from './strings';
import type { PanelProps } from './tabs';
import { useInputGrab } from './use-settings';

/** What differs between the keyboard and a gamepad. */
export interface Device<Input> {
  readonly name: RawInput['device'];
  readonly bindings: Bindings<Input>;
  readonly commands: readonly TetrisCommand[];
  nameOf(input: Input): string;
  /** Asks for an input for the command of this name. */
  prompt(command: string): string;
  /** `undefined` for an input that cannot be bound. */
  read(input: RawInput): Input | undefined;
  /** Why `read` refused an input. `undefined` gives the general message. */
  explainRefusal?(input: RawInput): string | undefined;
  save(own: Layer<Input>): void;
}

interface ListProps<Input> extends PanelProps {
  readonly device: Device<Input>;
}

/** One button of a row, open and waiting for an input. `old` is its input, or none for "+". */
interface Slot<Input> {
  readonly row: TetrisCommand;
  readonly old: Input | undefined;
}

/** Esc can be bound to these commands. For any other, it cancels the rebinding. */
const MAY_USE_ESCAPE: readonly TetrisCommand[] = ['pause', 'end', 'boss'];

/** `oldName` is empty when an input is added, and `nextName` when one is removed. */
function describeChange(
  labels: SettingsLabels,
  row: TetrisCommand,
  oldName: string,
  nextName: string,
  { loser, loserGets }: Rebinding<unknown>,
): string {
  if (!nextName) return labels.unbound(oldName, labels[row]);
  if (!loser) return labels.bound(nextName, labels[row]);
  const clash = labels.clash(nextName, labels[row], labels[loser]);
  if (loserGets === 'old') return `${clash} ${labels.bound(oldName, labels[loser])}`;
  return loserGets === 'none' ? `${clash} ${labels.nothingBound(labels[loser])}` : clash;
}

export function BindingList<Input>({ device, say }: ListProps<Input>): ReactNode {
  const labels = useLabels(settingsStrings);
  const rules = useTetris((state) => state.rules);
  const [slot, setSlot] = useState<Slot<Input>>();
  const slotButton = useRef<HTMLElement>(undefined);
  const { bindings, nameOf } = device;
  const explain = (input: RawInput): string => device.explainRefusal?.(input) ?? labels.keyRefused;

  function open(opened: Slot<Input>, { currentTarget }: MouseEvent<HTMLElement>): void {
    slotButton.current = currentTarget;
    focusQuietly(currentTarget);
    setSlot(opened);
    say(device.prompt(labels[opened.row]));
  }

  function close(message = ''): void {
    focusQuietly(slotButton.current);
    setSlot(undefined);
    say(message);
  }

  function fill({ row, old }: Slot<Input>, next: Input | undefined): void {
    const command = (old !== undefined && bindings.inForce.get(old)) || row;
    const rebinding = rebind(bindings, command, old, next);
    if (next !== old) device.save(rebinding.own);
    const name = (input: Input | undefined): string => (input === undefined ? '' : nameOf(input));
    close(describeChange(labels, row, name(old), name(next), rebinding));
  }

  useInputGrab((input) => {
    const button = slotButton.current;
    if (!slot || !input.isDown || !button) return false;
    const isWaiting = focusedNear(button) === button && input.device === device.name;
    const next = isWaiting ? device.read(input) : undefined;
    const isEscape = input.id === 'Escape' && !(isWaiting && MAY_USE_ESCAPE.includes(slot.row));
    if (isEscape || (input.id === BUTTON.east && !isWaiting)) close();
    else if (next !== undefined) fill(slot, next);
    else if (isWaiting && input.device === 'keyboard') say(explain(input));
    else return false;
    return true;
  });

  function renderRow(row: TetrisCommand): ReactNode {
    const inputs = [...bindings.inForce].filter(([, command]) => shownAs(command, rules) === row);
    const all = inputs.map(([input]) => input);
    const fixedNames = withoutTwins(all.filter((input) => bindings.fixed.includes(input))).map(
      nameOf,
    );
    const slotInputs = [...all.filter((input) => !bindings.fixed.includes(input)), undefined];
    const openSlot = slot?.row === row ? slot : undefined;

    // The key is the index, so that a button keeps focus when its input changes.
    const renderSlot = (old: Input | undefined, index: number): ReactNode => {
      if (openSlot && openSlot.old !== old) return null;
      const name =
        old === undefined ? labels.addBinding(labels[row]) : `${labels[row]}: ${nameOf(old)}`;
      return (
        <TetrisButton
          key={index}
          className={old === undefined ? 'minofall-add' : undefined}
          aria-label={name}
          aria-pressed={openSlot && true}
          onClick={(event) => (openSlot ? close() : open({ row, old }, event))}
        >
          {openSlot ? '…' : old === undefined ? '+' : nameOf(old)}
        </TetrisButton>
      );
    };

    return (
      <li
        key={row}
        className="minofall-row"
        data-binding={row}
        onBlur={({ currentTarget, relatedTarget }) => {
          if (!openSlot || currentTarget.contains(relatedTarget)) return;
          setSlot(undefined);
          say('');
        }}
        // Safari does not focus a button that is clicked, and the row would lose focus.
        onMouseDown={(event) => openSlot && event.preventDefault()}
      >
        <span>{labels[row]}</span>
        {!openSlot && [...new Set(fixedNames)].map((name) => <kbd key={name}>{name}</kbd>)}
        {slotInputs.map(renderSlot)}
        {openSlot?.old !== undefined && (
          <TetrisButton onClick={() => fill(openSlot, undefined)}>{labels.remove}</TetrisButton>
        )}
        {openSlot && <TetrisButton onClick={() => close()}>{labels.cancel}</TetrisButton>}
      </li>
    );
  }

  const rows = device.commands.filter((command) => shownAs(command, rules) === command);
  return <ul className="minofall-bindings">{rows.map(renderRow)}</ul>;
}
