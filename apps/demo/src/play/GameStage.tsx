import type { TetrisHandle } from '@minofall/react';
import { type ReactNode, type RefObject, useEffect, useState } from 'react';

const ENTER_ICON = 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5';
const LEAVE_ICON = 'M9 4v5H4m16 0h-5V4m0 16v-5h5M4 15h5v5';

interface GameStageProps {
  readonly handle: RefObject<TetrisHandle | null>;
  /** The game that `handle` belongs to. */
  readonly children: ReactNode;
}

function leaveBrowserFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}

/** The box that a game is played in, and the button that gives it the whole screen. */
export function GameStage({ handle, children }: GameStageProps): ReactNode {
  const [isFull, setFull] = useState(false);

  useEffect(() => {
    if (!isFull) return;
    function followBrowser(): void {
      if (document.fullscreenElement) return;
      setFull(false);
      // The game never gets the Esc that leaves full screen, and the player may have meant to pause.
      handle.current?.pause();
    }
    document.addEventListener('fullscreenchange', followBrowser);
    return () => {
      document.removeEventListener('fullscreenchange', followBrowser);
      leaveBrowserFullScreen();
    };
  }, [isFull, handle]);

  function toggle(): void {
    // An iPhone has no such call, and any browser may refuse it. The game still fills the window.
    if (!isFull) document.documentElement.requestFullscreen?.().catch(() => {});
    setFull(!isFull);
    // The board is about to change its size and place.
    handle.current?.pause();
    handle.current?.focus();
  }

  const name = isFull ? 'Leave full screen' : 'Full screen';
  return (
    <>
      <div className="stage" data-full={isFull}>
        {children}
      </div>
      <button type="button" className="button full-screen" title={name} onClick={toggle}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={isFull ? LEAVE_ICON : ENTER_ICON} />
        </svg>
        <span>{name}</span>
      </button>
    </>
  );
}
