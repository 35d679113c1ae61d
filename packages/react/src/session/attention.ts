import { releaseAll } from './controls';
import { type Cleanup, combine, listen, windowOf } from './dom';
import { requestPause } from './pausing';
import { isHandPlaying, type Session } from './session';

export function turnAway(session: Session): void {
  if (!isHandPlaying(session)) return;
  releaseAll(session);
  requestPause(session, true);
}

/** Pauses manual play when focus leaves the game or its window. */
export function followFocus(session: Session, root: HTMLElement): Cleanup {
  return combine(
    listen(windowOf(root), 'blur', () => turnAway(session)),
    listen(root, 'focusin', () => session.view.set({ isInUse: true })),
    listen(root, 'focusout', ({ relatedTarget }) => {
      if (!root.contains(relatedTarget as Node | null)) turnAway(session);
    }),
  );
}
