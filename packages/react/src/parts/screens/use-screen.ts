import { type MouseEvent, type RefObject, useEffect, useRef } from 'react';
import { focusedNear, focusQuietly, hasFocus, isInside } from '../../runtime/dom';
import { focusScreen } from '../../runtime/focus/screen-focus';
import { isNaming } from '../../runtime/scores/scoreboard';
import { useRuntime, useStore } from '../scope';

interface ScreenProps {
  readonly ref: RefObject<HTMLDivElement | null>;
  onClickCapture(event: MouseEvent): void;
}

/** Props for the element of a screen. It takes focus only from its own game, never from the page. */
export function useScreen(): ScreenProps {
  const runtime = useRuntime();
  const { root } = runtime;
  const ref = useRef<HTMLDivElement>(null);
  // The name field goes once the name is in, and another control needs focus then.
  const asksName = useStore(runtime.scoreboard.state, isNaming);
  const focusedFor = useRef<boolean>(undefined);

  useEffect(() => {
    // StrictMode and `<Activity>` run this again for the same screen, which must leave focus alone.
    if (focusedFor.current === asksName) return;
    focusedFor.current = asksName;
    const game = root.current;
    // The game may have started since this screen was rendered.
    if (!ref.current || !runtime.view.get().screen) return;
    if (!game?.ownerDocument.hasFocus() || !hasFocus(game)) return;
    if (focusedNear(game)?.matches('[data-minofall], .minofall-room > *')) focusScreen(ref.current);
  }, [runtime, root, asksName]);

  return {
    ref,
    onClickCapture({ currentTarget, target }) {
      // A tap does not focus a button in every browser. React also passes on clicks from portals.
      if (isInside(currentTarget, target) && root.current && !hasFocus(root.current))
        focusQuietly(root.current);
    },
  };
}
