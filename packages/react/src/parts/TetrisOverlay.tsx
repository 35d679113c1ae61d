import type { ComponentPropsWithoutRef, ReactNode } from 'react';
import { useTetris, useTetrisControls } from '../hooks/use-tetris';
import { useLabels, useView } from '../hooks/use-view';
import { definePart } from './part';
import { Button, Card } from './screens/Card';
import { ResultScreen } from './screens/ResultScreen';
import { StartScreen } from './screens/StartScreen';

function PauseScreen(): ReactNode {
  const labels = useLabels();
  const { resume, end } = useTetrisControls();
  return (
    <Card screen="pause" title={labels.paused}>
      <Button isPrimary onClick={resume}>
        {labels.resume}
      </Button>
      <Button onClick={end}>{labels.end}</Button>
    </Card>
  );
}

const SCREENS = { ready: StartScreen, paused: PauseScreen, over: ResultScreen };

/** The start, pause and game-over screens. It covers its nearest positioned ancestor. */
export const TetrisOverlay = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisOverlay', 'minofall-overlay', (props) => {
  const status = useTetris((state) => state.status);
  const isAuto = useTetris((state) => state.mode === 'auto');
  const isAttract = useView((view) => view.options.attract);
  const isHidden = useView((view) => view.cover === 'boss');
  const restartsItself = isAuto && isAttract && status !== 'paused';
  if (status === 'playing' || isHidden || restartsItself) return null;
  const Screen = SCREENS[status];
  return (
    <div {...props}>
      <Screen />
    </div>
  );
});
