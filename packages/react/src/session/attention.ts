import { releaseAll } from './controls';
import { type Cleanup, combine, hasFocus, listen, windowOf } from './dom';
import { requestPause } from './pausing';
import { isHandPlaying, type Session } from './session';

/** Pauses manual play when the player turns away, and notes whether the game is in sight. */
export function followAttention(session: Session, root: HTMLElement): Cleanup {
  const window = windowOf(root);
  const { document } = window;
  let isOnScreen = true;

  function turnAway(): void {
    if (!isHandPlaying(session)) return;
    releaseAll(session);
    requestPause(session, true);
  }

  const updateVisibility = (): void =>
    session.view.set({ isVisible: isOnScreen && !document.hidden });

  const observer =
    window.IntersectionObserver &&
    new window.IntersectionObserver((entries) => {
      isOnScreen = !!entries.at(-1)?.isIntersecting;
      if (!isOnScreen && hasFocus(root)) turnAway();
      updateVisibility();
    });
  observer?.observe(root);

  return combine(
    () => observer?.disconnect(),
    listen(window, 'blur', turnAway),
    listen(root, 'focusout', ({ relatedTarget }) => {
      if (!root.contains(relatedTarget as Node | null)) turnAway();
    }),
    listen(document, 'visibilitychange', () => {
      if (document.hidden) turnAway();
      updateVisibility();
    }),
  );
}
