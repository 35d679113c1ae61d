import type { ComponentPropsWithoutRef } from 'react';
import { useTetris } from '../hooks/use-tetris';
import { usePlayFeature } from '../hooks/use-view';
import { definePart } from './part';

/** Buttons to pause, hand over to the bot, switch sound and ask for a hint, once a game is on. */
export const TetrisToolbar = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisToolbar', 'minofall-toolbar', (props) => {
  const play = usePlayFeature();
  const hasGame = useTetris((state) => state.status !== 'ready');
  return <div {...props}>{hasGame && play && <play.ToolbarButtons />}</div>;
});
