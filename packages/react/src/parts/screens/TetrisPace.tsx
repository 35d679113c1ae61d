import type { ComponentPropsWithoutRef } from 'react';
import { definePart } from '../part';
import { useConfig, useLabels, useTetris, useView } from '../scope';
import screenCss from './screens.css?inline';
import { screenStrings } from './strings';

/** A mark for slow mode or step mode, in the game on show or the next. Else it renders nothing. */
export const TetrisPace = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisPace', 'minofall-pace', [screenCss], (props) => {
  const labels = useLabels(screenStrings);
  const next = useConfig(({ settings }) => settings);
  const { pace, gravity } = useView(({ game }) => game?.settings) ?? next;
  // Under rules with no gravity, neither is a mode that can be turned off.
  const hasModes = useTetris(({ rules }) => rules.gravity !== false);
  if (!hasModes || (gravity && pace >= 1)) return null;
  return <div {...props}>{gravity ? labels.inSlowMode : labels.inStepMode}</div>;
});
