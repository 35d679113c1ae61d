// The lists of keys and gestures that the help and the start screen show.

import type { Action } from '@minofall/engine';
import type { ReactNode } from 'react';
import type { TetrisCommand } from '../../../runtime/commands';
import { useConfig, useLabels, useTetris } from '../../scope';
import { useTetrisKeys } from '../../use-keys';
import { screenStrings } from '../strings';

type GestureLabel = `${'move' | 'turn' | 'lower' | 'drop' | 'hold'}Gesture`;

const GESTURES: readonly [action: Action, sign: string, label: GestureLabel][] = [
  ['left', '←→', 'moveGesture'],
  ['rotateCw', '•', 'turnGesture'],
  ['softDrop', '↓', 'lowerGesture'],
  ['hardDrop', '↓↓', 'dropGesture'],
  ['hold', '↑', 'holdGesture'],
];

interface GuideProps {
  /** Keeps to these commands, and to the main key of each. */
  readonly only?: readonly TetrisCommand[];
}

export function KeyGuide({ only }: GuideProps): ReactNode {
  const keys = useTetrisKeys().filter(({ command }) => only?.includes(command) ?? true);
  return (
    <ul className="minofall-guide minofall-key-guide" aria-label={useLabels(screenStrings).keys}>
      {keys.map(({ command, label, names }) => (
        <li key={command}>
          <span>{label}</span>
          {names.slice(0, only && 1).map((name) => (
            <kbd key={name}>{name}</kbd>
          ))}
        </li>
      ))}
    </ul>
  );
}

export function GestureGuide({ only }: GuideProps): ReactNode {
  const labels = useLabels(screenStrings);
  const actions = useTetris(({ rules }) => rules.actions);
  const hasTouch = useConfig(({ settingNames }) => settingNames.includes('sensitivity'));
  if (!hasTouch) return null;
  const gestures = GESTURES.filter(
    ([action]) => actions.includes(action) && (only?.includes(action) ?? true),
  );
  return (
    <ul className="minofall-guide minofall-gesture-guide" aria-label={labels.gestures}>
      {gestures.map(([action, sign, label]) => (
        <li key={action}>
          <span>{labels[label]}</span>
          <b aria-hidden="true">{sign}</b>
        </li>
      ))}
    </ul>
  );
}
