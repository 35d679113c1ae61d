import type { ComponentPropsWithoutRef } from 'react';
import { useTetris } from '../hooks/use-tetris';
import { usePlayFeature, useView } from '../hooks/use-view';
import { definePart } from './part';
import { StartScreen } from './screens/StartScreen';

/** The start, pause and game-over screens. It covers its nearest positioned ancestor. */
export const TetrisOverlay = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisOverlay', 'minofall-overlay', (props) => {
  const status = useTetris((state) => state.status);
  const isAuto = useTetris((state) => state.mode === 'auto');
  const isAttract = useView((view) => view.options.attract);
  const cover = useView((view) => view.cover);
  const play = usePlayFeature();
  const restartsItself = isAuto && isAttract && status !== 'paused';
  const Screen = {
    ready: (cover === 'scores' && play?.ScoresScreen) || StartScreen,
    playing: undefined,
    paused: play?.PauseScreen,
    over: play?.ResultScreen,
  }[status];
  if (!Screen || cover === 'boss' || restartsItself) return null;
  return (
    <div {...props}>
      <Screen />
    </div>
  );
});
