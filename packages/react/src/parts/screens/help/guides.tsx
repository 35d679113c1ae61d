// The lists of gestures and keys that the help and the start screen show.

import type { ReactNode } from 'react';
import type { TetrisCommand } from '../../../runtime/commands';
import { firstMovesOf } from '../../../runtime/input/keymap';
import { useConfig, useLabels, useTetris } from '../../scope';
import { useTetrisKeys } from '../../use-keys';
import { screenStrings } from '../strings';

const GESTURES = [
  ['left', '←→', 'moveGesture'],
  ['rotateCw', '•', 'turnGesture'],
  ['softDrop', '↓', 'lowerGesture'],
  ['hardDrop', '↓↓', 'dropGesture'],
  ['hold', '↑', 'holdGesture'],
] as const;

/** `isBrief` keeps to the first moves and the main key of each, with no headings. */
export function Guides({ isBrief }: { readonly isBrief?: boolean }): ReactNode {
  const labels = useLabels(screenStrings);
  const rules = useTetris((state) => state.rules);
  const hasTouch = useConfig(({ settingNames }) => settingNames.includes('sensitivity'));
  const isListed = (command: TetrisCommand): boolean =>
    !isBrief || firstMovesOf(rules).includes(command);

  const gestures = GESTURES.filter(
    ([action]) => hasTouch && rules.actions.includes(action) && isListed(action),
  ).map(([action, sign, label]) => (
    <li key={action}>
      <span>{labels[label]}</span>
      <b aria-hidden="true">{sign}</b>
    </li>
  ));

  const keys = useTetrisKeys()
    .filter(({ command }) => isListed(command))
    .map(({ command, label, names }) => (
      <li key={command}>
        <span>{label}</span>
        {(isBrief ? names.slice(0, 1) : names).map((name) => (
          <kbd key={name}>{name}</kbd>
        ))}
      </li>
    ));

  const guide = (className: string, heading: string, rows: ReactNode[]): ReactNode =>
    rows.length > 0 && (
      <>
        {!isBrief && (
          <div className={`minofall-label ${className}`} aria-hidden="true">
            {heading}
          </div>
        )}
        <ul className={`minofall-guide ${className}`} aria-label={heading}>
          {rows}
        </ul>
      </>
    );

  return (
    <>
      {guide('minofall-gesture-guide', labels.gestures, gestures)}
      {guide('minofall-key-guide', labels.keys, keys)}
    </>
  );
}
