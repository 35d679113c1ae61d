import type { ComponentPropsWithoutRef, ComponentType } from 'react';
import { definePart } from '../parts/part';
import { usePreference, useView } from '../parts/scope';
import type { Screen } from '../runtime/seat-state';
import { PauseScreen } from './PauseScreen';
import { ResultScreen } from './ResultScreen';
import { ScoresScreen } from './ScoresScreen';
import { StartScreen } from './StartScreen';

const COMPONENTS: Record<Screen, ComponentType> = {
  start: StartScreen,
  scores: ScoresScreen,
  pause: PauseScreen,
  result: ResultScreen,
};

/** The start, pause and game-over screens. It covers its nearest positioned ancestor. */
export const TetrisOverlay = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisOverlay', 'minofall-overlay', (props) => {
  const screen = useView(({ screen }) => screen);
  const hasMenus = usePreference(({ hasMenus }) => hasMenus);
  if (!screen || (!hasMenus && screen !== 'pause')) return null;
  const Component = COMPONENTS[screen];
  return (
    <div {...props}>
      <Component />
    </div>
  );
});
