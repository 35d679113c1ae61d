import type { Session } from './session';

export function applyPause(session: Session, paused: boolean): void {
  if (session.view.get().cover === 'boss') session.resumesAfterBoss = !paused;
  else session.game?.[paused ? 'pause' : 'resume']();
}

/** Pauses or resumes, unless the host has the say: then it only asks. */
export function requestPause(session: Session, paused: boolean): void {
  const isBehindBoss = session.view.get().cover === 'boss';
  if (!isBehindBoss && session.state.get().status !== (paused ? 'playing' : 'paused')) return;
  const { paused: hostPaused, onPausedChange } = session.options;
  const hostDecides = hostPaused !== undefined && onPausedChange;
  if (hostPaused === paused || !(hostPaused || hostDecides)) applyPause(session, paused);
  onPausedChange?.(paused);
}
