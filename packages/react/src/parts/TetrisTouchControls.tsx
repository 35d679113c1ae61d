import type { ComponentPropsWithoutRef } from 'react';
import { useTetris } from '../hooks/use-tetris';
import { usePlayFeature } from '../hooks/use-view';
import { definePart } from './part';

/** Buttons for a finger, shown on touch devices once a game is on. Moves repeat while held. */
export const TetrisTouchControls = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisTouchControls', 'minofall-touch', (props) => {
  const play = usePlayFeature();
  const hasGame = useTetris((state) => state.status !== 'ready');
  return <div {...props}>{hasGame && play && <play.TouchButtons />}</div>;
});
