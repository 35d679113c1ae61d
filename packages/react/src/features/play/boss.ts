import { focusQuietly } from '../../session/dom';
import { quitGame } from '../../session/lifecycle';
import type { Session } from '../../session/session';

export function showBoss(session: Session): void {
  session.resumesAfterBoss = session.state.get().status === 'playing';
  // Everything else in the game is about to be hidden, and would lose focus.
  focusQuietly(session.root);
  session.view.set({ cover: 'boss' });
  session.game?.pause();
}

export function hideBoss(session: Session): void {
  session.view.set({ cover: null });
  if (session.resumesAfterBoss) session.game?.resume();
}

export function onBossKey(session: Session, { key, code }: KeyboardEvent): void {
  if (code === 'Escape') quitGame(session);
  // Shift may be the start of Shift+Tab.
  else if (key !== 'Shift') hideBoss(session);
}
