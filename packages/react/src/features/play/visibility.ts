import { turnAway } from '../../session/attention';
import { type Cleanup, combine, hasFocus, listen, windowOf } from '../../session/dom';
import type { Session } from '../../session/session';

/** Notes whether the game is in sight, and pauses a person who can no longer see it. */
export function followVisibility(session: Session, root: HTMLElement): Cleanup {
  const { document, IntersectionObserver } = windowOf(root);
  let isOnScreen = true;

  function update(): void {
    if (document.hidden || (!isOnScreen && hasFocus(root))) turnAway(session);
    session.view.set({ isVisible: isOnScreen && !document.hidden });
  }

  const observer =
    IntersectionObserver &&
    new IntersectionObserver((entries) => {
      isOnScreen = !!entries.at(-1)?.isIntersecting;
      update();
    });
  observer?.observe(root);
  return combine(() => observer?.disconnect(), listen(document, 'visibilitychange', update));
}
