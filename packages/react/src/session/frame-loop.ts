import { type Cleanup, combine, windowOf } from './dom';
import { type Session, watch } from './session';

// A longer gap between frames is a stall. It counts as one slow frame, so nothing falls in a burst.
const STALL_MS = 200;
const SLOW_FRAME_MS = 33;

/** Lets game time pass while the game is in play and in sight. At rest it asks for no frames. */
export function runFrames(session: Session, root: HTMLElement): Cleanup {
  const window = windowOf(root);
  let request: number | undefined;
  let playedUntil: number | undefined;

  function playUntil(now: number): void {
    const gap = now - (playedUntil ?? now);
    if (gap < 0) return;
    playedUntil = now;
    const ms = gap > STALL_MS ? SLOW_FRAME_MS : gap;
    if (session.state.get().mode === 'auto') session.advanceWithBot?.(ms);
    else session.game?.advance(ms);
  }

  function onFrame(now: number): void {
    request = window.requestAnimationFrame(onFrame);
    playUntil(now);
  }

  function stop(): void {
    if (request !== undefined) window.cancelAnimationFrame(request);
    request = undefined;
    playedUntil = undefined;
  }

  session.catchUp = () => {
    const now = window.performance.now();
    if (playedUntil !== undefined && now - playedUntil <= STALL_MS) playUntil(now);
  };

  const unwatch = watch(session, () => {
    if (session.state.get().status !== 'playing' || !session.view.get().isVisible) stop();
    else request ??= window.requestAnimationFrame(onFrame);
  });
  return combine(unwatch, stop);
}
