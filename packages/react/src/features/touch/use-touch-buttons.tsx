import type { Action } from '@minofall/engine';
import { type ReactNode, useEffect, useState } from 'react';
import { IconButton } from '../../parts/buttons';
import { HeldPiece } from '../../parts/panels/panels';
import {
  useConfig,
  useLabels,
  useRuntime,
  useScene,
  useTetrisControls,
  useView,
} from '../../parts/scope';
import { commandStrings } from '../../parts/strings';
import { KEY_RESET_EVENTS } from '../../runtime/input/held';
import { shownAs } from '../../runtime/input/keymap';
import { buttonActionsOf } from '../../runtime/input/touch-tips';
import { createTouchButtons, type TouchButtons } from './touch-buttons';

const SIDEWAYS: readonly Action[] = ['left', 'right'];
const TURNS: readonly Action[] = ['rotateCcw', 'rotate180', 'rotateCw'];
/** From the middle of the screen outwards, so that the drop is in the corner. */
const OTHERS: readonly Action[] = ['speedUp', 'togglePreview', 'hold', 'hardDrop'];

interface TouchButtonProps {
  readonly action: Action;
  readonly label: string;
  /** Only for a button that turns something on and off. */
  readonly isOn: boolean | undefined;
  readonly fingers: TouchButtons;
}

function TouchButton({ action, label, isOn, fingers }: TouchButtonProps): ReactNode {
  const handle = useTetrisControls();
  return (
    <IconButton
      icon={action}
      label={label}
      aria-pressed={isOn}
      tabIndex={-1}
      data-command={action}
      // The bot may light this button before React has hydrated it.
      suppressHydrationWarning
      onPointerDown={(event) => {
        handle.focus();
        fingers.press(event, event.currentTarget);
      }}
      onPointerMove={(event) => fingers.slide(event, event.currentTarget)}
      onPointerUp={fingers.lift}
      onPointerCancel={fingers.lift}
      onPointerLeave={fingers.lift}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => detail || fingers.click(action)}
    >
      {action === 'hold' && <HeldPiece />}
    </IconButton>
  );
}

/** The buttons under one thumb: an upper row and a lower one. */
interface Cluster {
  readonly name: 'moves' | 'actions';
  readonly rows: readonly ReactNode[][];
}

/** The clusters from left to right: none before a game, and `null` if the player wants none. */
export function useTouchButtons(): readonly Cluster[] | null {
  const runtime = useRuntime();
  const [fingers] = useState(() => createTouchButtons(runtime));
  const hasGame = useView(({ status }) => status !== 'ready');
  const labels = useLabels(commandStrings);
  const rules = useScene((scene) => scene.rules);
  const actions = buttonActionsOf(rules);
  const hasPreview = useScene(({ next }) => next.length > 0);
  const isWanted = useConfig(({ settings }) => settings.touchButtons);
  const isLeftHanded = useConfig(({ settings }) => settings.leftHanded);

  useEffect(
    () =>
      runtime.events.subscribe(({ type }) => {
        if (KEY_RESET_EVENTS.includes(type)) queueMicrotask(fingers.pressHeldDirections);
      }),
    [runtime, fingers],
  );
  // A button that goes from under a finger never hears that finger lift.
  useEffect(() => fingers.liftAll, [fingers, hasGame, isWanted, isLeftHanded, actions.join()]);

  if (!isWanted) return null;
  if (!hasGame) return [];
  const row = (wanted: readonly Action[]): ReactNode[] =>
    wanted
      .filter((action) => actions.includes(action))
      .map((action) => (
        <TouchButton
          key={action}
          action={action}
          label={labels[shownAs(action, rules)]}
          isOn={action === 'togglePreview' ? hasPreview : undefined}
          fingers={fingers}
        />
      ));
  const others = isLeftHanded ? row(OTHERS).reverse() : row(OTHERS);
  const clusters: Cluster[] = [
    { name: 'moves', rows: [row(SIDEWAYS), row(['softDrop'])] },
    { name: 'actions', rows: [row(TURNS), others] },
  ];
  return isLeftHanded ? clusters.reverse() : clusters;
}
