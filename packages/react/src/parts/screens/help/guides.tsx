// The lists of gestures, buttons and keys that the help and the start screen show.

import type { ReactNode } from 'react';
import type { TetrisCommand } from '../../../runtime/commands';
import { firstMovesOf, shownAs } from '../../../runtime/input/keymap';
import {
  buttonActionsOf,
  type GestureName,
  gesturesFor,
  hasTouch,
} from '../../../runtime/input/touch-tips';
import { Glyph, type Icon } from '../../buttons';
import { useTools } from '../../panels/use-tools';
import { useConfig, useLabels, useRuntime, useTetris } from '../../scope';
import { useTetrisKeys } from '../../use-keys';
import { screenStrings } from '../strings';

const SIGNS: Record<GestureName, string> = {
  move: '←→',
  turn: '•',
  lower: '↓',
  drop: '↓↓',
  hold: '↑',
};

/** `isBrief` keeps to the first moves and the main key of each, with no headings. */
export function Guides({ isBrief }: { readonly isBrief?: boolean }): ReactNode {
  const labels = useLabels(screenStrings);
  const rules = useTetris((state) => state.rules);
  const isTouched = useConfig(hasTouch);
  const tools = useTools();
  const { root } = useRuntime();
  // A host's own layout may have no toolbar or touch buttons. The help opens long after they mount.
  const hasPart = (selector: string): boolean =>
    !isBrief && !!root.current?.querySelector(selector);
  const isListed = (command: TetrisCommand): boolean =>
    !isBrief || firstMovesOf(rules).includes(command);

  const gestures = gesturesFor(isTouched ? rules.actions.filter(isListed) : []).map((name) => (
    <li key={name}>
      <span>{labels[`${name}Gesture`]}</span>
      <b aria-hidden="true">{SIGNS[name]}</b>
    </li>
  ));

  const button = (icon: Icon, label: string, className?: string): ReactNode => (
    <li key={icon} className={className}>
      <span>{label}</span>
      <b>
        <Glyph icon={icon} />
      </b>
    </li>
  );
  const buttons = [
    ...(hasPart('.minofall-touch') ? buttonActionsOf(rules) : []).map((action) => {
      const label = action === 'hold' ? labels.holdButton : labels[shownAs(action, rules)];
      return button(action, label, 'minofall-touch-only');
    }),
    ...(hasPart('.minofall-toolbar') ? tools : []).map((tool) => button(tool, labels[tool])),
  ];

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
      {guide('minofall-button-guide', labels.buttons, buttons)}
      {guide('minofall-key-guide', labels.keys, keys)}
    </>
  );
}
