import {
  type ComponentPropsWithoutRef,
  type FocusEvent,
  isValidElement,
  type ReactNode,
  useContext,
  useEffect,
  useRef,
  useState,
} from 'react';
import { focusedNear } from '../../runtime/dom';
import { keepFocusOnScreen } from '../../runtime/focus/screen-focus';
import type { Screen } from '../../runtime/state';
import type { TetrisSubscreen } from '../../runtime/subscreen';
import { definePart } from '../part';
import {
  HostElementsContext,
  useConfig,
  useRunning,
  useRuntime,
  useScene,
  useStore,
  useView,
} from '../scope';
import { TetrisPauseScreen } from './built-in/TetrisPauseScreen';
import { TetrisResultScreen } from './built-in/TetrisResultScreen';
import { TetrisStartScreen } from './built-in/TetrisStartScreen';
import { HelpScreen } from './help/HelpScreen';
import { returnFocus } from './return-focus';
import screenCss from './screens.css?inline';
import { useScreen } from './use-screen';

type DivProps = ComponentPropsWithoutRef<'div'>;

/** A feature's screens replace these, and the host's replace both. */
const BUILT_IN = {
  start: TetrisStartScreen,
  pause: TetrisPauseScreen,
  result: TetrisResultScreen,
  help: HelpScreen,
};

/** A screen stays mounted under a subscreen, so that a host's form keeps what was typed in it. */
const HIDDEN: DivProps = { hidden: true, style: { display: 'none' } };

function HostScreen({ name, ...props }: DivProps & { readonly name: Screen }): ReactNode {
  const screen = useScreen();
  useEffect(() => keepFocusOnScreen(screen.ref.current as HTMLElement), [screen.ref]);
  return (
    // Inside `role="application"`, a screen reader reads plain text only within a document.
    <div
      className="minofall-host-screen"
      role="document"
      dir="auto"
      data-screen={name}
      tabIndex={-1}
      {...screen}
      {...props}
    />
  );
}

/** Gives focus back to the control that had it, when a subscreen or the boss screen goes. */
function useReturningFocus(subscreen: TetrisSubscreen | null): (event: FocusEvent) => void {
  const { root } = useRuntime();
  const isSuspended = useView((view) => view.isSuspended);
  const opener = useRef<HTMLElement>(null);
  const topLayer = isSuspended ? 'boss' : subscreen;
  const lastLayer = useRef(topLayer);

  useEffect(() => {
    const hasClosed = !!lastLayer.current && lastLayer.current !== topLayer && topLayer !== 'boss';
    lastLayer.current = topLayer;
    const game = root.current;
    if (hasClosed && game && focusedNear(game) === game) returnFocus(game, opener.current);
  }, [root, topLayer]);

  return ({ nativeEvent }) => {
    opener.current = nativeEvent.composedPath()[0] as HTMLElement;
  };
}

/** Shows the result one render after a top out. With the last lock, it would make a long task. */
function useShownScreen(): Screen | null {
  const screen = useView((view) => view.screen);
  // `useDeferredValue` would wait for any transition of the host's that has suspended.
  const [wasInPlay, setWasInPlay] = useState(false);
  useEffect(() => setWasInPlay(!screen), [screen]);
  const { hasTopOut } = useRuntime();
  return screen === 'result' && wasInPlay && hasTopOut ? null : screen;
}

/** The start, pause and result screens. It covers its nearest positioned ancestor. */
export const TetrisOverlay = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisOverlay',
  'minofall-overlay',
  [screenCss],
  (props) => {
    const runtime = useRuntime();
    const screen = useShownScreen();
    const subscreen = useStore(runtime.subscreen, ({ name }) => name);
    const hasMenus = useConfig(({ isUnattended }) => !isUnattended);
    const { screens, resultActions, tips } = useContext(HostElementsContext);
    const builtIn = { ...BUILT_IN, ...useRunning().screens };
    const startsWith = useScene(({ status, board }) =>
      status === 'ready' && board.some((row) => row.some(Boolean)) ? 'position' : 'empty',
    );
    const onFocus = useReturningFocus(subscreen);
    useEffect(() => runtime.subscreen.addOverlay(), [runtime]);
    if (!screen) return null;

    const own = screens?.[screen];
    const isOwnPause = screen === 'pause' && own !== undefined;
    const hasScreen = own !== null && own !== false && (hasMenus || isOwnPause);
    if (!hasScreen && !subscreen) return null;
    const BuiltIn = builtIn[screen];
    const Subscreen = subscreen && builtIn[subscreen];
    const screenProps = { onFocus, ...(subscreen && HIDDEN) };
    // The stage makes room for the board beside the start card of a game for one.
    const isOurCard = own === undefined || (isValidElement(own) && own.type === BuiltIn);
    const isBesideBoard = BuiltIn === TetrisStartScreen && isOurCard && !subscreen;
    return (
      <div data-start={isBesideBoard ? startsWith : undefined} {...props}>
        {Subscreen && <Subscreen>{subscreen === 'help' && tips}</Subscreen>}
        {hasScreen && own === undefined && (
          <BuiltIn {...screenProps}>
            {screen === 'result' && resultActions && (
              <div className="minofall-actions minofall-host-actions">{resultActions}</div>
            )}
          </BuiltIn>
        )}
        {hasScreen && own !== undefined && (
          <HostScreen key={screen} name={screen} {...screenProps}>
            {own}
          </HostScreen>
        )}
      </div>
    );
  },
);
