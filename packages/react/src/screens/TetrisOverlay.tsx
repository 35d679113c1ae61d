import {
  type ComponentPropsWithoutRef,
  type ComponentType,
  type ReactNode,
  useContext,
  useEffect,
} from 'react';
import { keepFocusOnScreen } from '../input/screen-focus';
import { definePart } from '../parts/part';
import { ScreensContext, usePreference, useView } from '../parts/scope';
import type { Screen } from '../runtime/seat-state';
import { TetrisPauseScreen } from './built-in/TetrisPauseScreen';
import { TetrisResultScreen } from './built-in/TetrisResultScreen';
import { TetrisStartScreen } from './built-in/TetrisStartScreen';
import { useScreen } from './use-screen';

const BUILT_IN: Record<Screen, ComponentType> = {
  start: TetrisStartScreen,
  pause: TetrisPauseScreen,
  result: TetrisResultScreen,
};

function HostScreen({ name, children }: { name: Screen; children: ReactNode }): ReactNode {
  const screen = useScreen();
  useEffect(() => keepFocusOnScreen(screen.ref.current as HTMLElement), [screen.ref]);
  return (
    // Inside an application, a screen reader reads only the text of a document.
    <div
      className="minofall-host-screen"
      role="document"
      data-screen={name}
      tabIndex={-1}
      {...screen}
    >
      {children}
    </div>
  );
}

/** The start, pause and result screens. It covers its nearest positioned ancestor. */
export const TetrisOverlay = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisOverlay', 'minofall-overlay', (props) => {
  const screen = useView(({ screen }) => screen);
  const hasMenus = usePreference(({ hasMenus }) => hasMenus);
  const screens = useContext(ScreensContext);
  if (!screen || (!hasMenus && screen !== 'pause')) return null;
  const own = screens?.[screen];
  if (own === null || own === false) return null;
  const BuiltIn = BUILT_IN[screen];
  return (
    <div {...props}>
      {own === undefined ? (
        <BuiltIn />
      ) : (
        <HostScreen key={screen} name={screen}>
          {own}
        </HostScreen>
      )}
    </div>
  );
});
