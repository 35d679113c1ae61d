// The tabs in which keys and gamepad buttons are bound.

import { type ReactNode, useEffect, useState } from 'react';
import { TetrisButton } from '../../parts/buttons';
import { useLabels, useRuntime } from '../../parts/scope';
import { useBindingContext, useKeyNames } from '../../parts/use-keys';
import {
  COMMANDS,
  DEFAULT_KEYS,
  isKeyCode,
  type TetrisCommand,
  type TetrisKeymap,
} from '../../runtime/commands';
import { combine, listen, windowOf } from '../../runtime/dom';
import {
  type BindingContext,
  bindButtons,
  bindKeys,
  canBind,
  entriesOf,
  ruleKeys,
  unboundByHost,
} from '../../runtime/input/keymap';
import { connectedPads } from '../../runtime/input/pad-inputs';
import { isButtonId, RAW_AXIS, RAW_BUTTON } from '../../runtime/settings';
import { BindingList, type Device } from './BindingList';
import { withLayer } from './rebind';
import { type SettingsLabels, settingsStrings } from './strings';
import type { PanelProps } from './tabs';
import { useSettings } from './use-settings';

const WASD: TetrisKeymap = {
  left: ['KeyA'],
  right: ['KeyD'],
  softDrop: ['KeyS'],
  hardDrop: ['KeyW', 'Space'],
  rotateCw: ['ArrowRight'],
  rotateCcw: ['ArrowLeft'],
  rotate180: ['ArrowUp'],
  hold: ['KeyC', 'ArrowDown'],
};

const ARROWS: TetrisKeymap = Object.fromEntries(
  entriesOf(WASD).map(([command]) => [command, DEFAULT_KEYS[command]]),
);

const PRESETS = [
  ['arrowsPreset', ARROWS],
  ['wasdPreset', WASD],
] as const;

/** By index in the standard mapping, as most pads print them. */
const BUTTON_NAMES = 'A B X Y LB RB LT RT Select Start LS RS ↑ ↓ ← → Home'.split(' ');

function nameButton(labels: SettingsLabels, id: number): string {
  if (id < RAW_BUTTON) return BUTTON_NAMES[id] ?? `${id}`;
  if (id < RAW_AXIS) return labels.padButton(id - RAW_BUTTON + 1);
  return labels.padAxis(Math.floor((id - RAW_AXIS) / 2) + 1, id % 2 ? '+' : '−');
}

function bindableCommands(context: BindingContext): TetrisCommand[] {
  const unbound = unboundByHost(context);
  return COMMANDS.filter((command) => canBind(command, context) && !unbound[command]);
}

export function KeysPanel({ say }: PanelProps): ReactNode {
  const labels = useLabels(settingsStrings);
  const context = useBindingContext();
  const { settings, change } = useSettings();
  const inForce = bindKeys(context);
  const commands = bindableCommands(context);
  const fixed = entriesOf(ruleKeys(context)).flatMap(([command, codes]) =>
    codes.filter((code) => inForce.get(code) === command),
  );

  const keyboard: Device<string> = {
    name: 'keyboard',
    bindings: { inForce, own: settings.keys, fixed, defaults: DEFAULT_KEYS },
    commands,
    nameOf: useKeyNames(),
    prompt: labels.pressKey,
    read: ({ id }) => (isKeyCode(id) ? `${id}` : undefined),
    save: (keys) => change({ keys }),
  };

  const isInForce = (preset: TetrisKeymap): boolean =>
    commands.every((command) =>
      (preset[command] ?? []).every((code) => inForce.get(code) === command),
    );

  return (
    <>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset would join the host's form */}
      <div className="minofall-row minofall-presets" role="group" aria-label={labels.preset}>
        <span>{labels.preset}</span>
        {PRESETS.map(([name, preset]) => (
          <TetrisButton
            key={name}
            aria-pressed={isInForce(preset)}
            onClick={() => {
              change({ keys: withLayer(settings.keys, preset) });
              say('');
            }}
          >
            {labels[name]}
          </TetrisButton>
        ))}
      </div>
      <BindingList device={keyboard} say={say} />
    </>
  );
}

function useHasGamepad(): boolean {
  const { root } = useRuntime();
  const [hasGamepad, setHasGamepad] = useState(true);
  useEffect(() => {
    const window = windowOf(root.current as HTMLElement);
    const update = (): void => setHasGamepad(connectedPads(window).length > 0);
    update();
    return combine(
      listen(window, 'gamepadconnected', update),
      listen(window, 'gamepaddisconnected', update),
    );
  }, [root]);
  return hasGamepad;
}

export function GamepadPanel({ say }: PanelProps): ReactNode {
  const labels = useLabels(settingsStrings);
  const context = useBindingContext();
  const { settings, change } = useSettings();

  const gamepad: Device<number> = {
    name: 'gamepad',
    bindings: { inForce: bindButtons(context), own: settings.buttons, fixed: [] },
    commands: bindableCommands(context),
    nameOf: (id) => nameButton(labels, id),
    prompt: labels.pressButton,
    // The stick stays free, so that it can reach Remove and Cancel.
    read: ({ id }) => (isButtonId(id) ? id : undefined),
    save: (buttons) => change({ buttons }),
  };

  return (
    <>
      {!useHasGamepad() && <div className="minofall-note">{labels.noGamepad}</div>}
      <BindingList device={gamepad} say={say} />
    </>
  );
}
