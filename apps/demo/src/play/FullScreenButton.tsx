import type { TetrisHandle } from '@minofall/react';
import { type ReactNode, type RefObject, useEffect, useState } from 'react';
import { Icon } from '../shell/Icon';

interface FullScreenButtonProps {
  readonly handle: RefObject<TetrisHandle | null> | undefined;
}

/** Asks the browser for the whole screen. An iPhone has no full screen, and gets no button. */
export function FullScreenButton({ handle }: FullScreenButtonProps): ReactNode {
  const [isFull, setFull] = useState(!!document.fullscreenElement);

  useEffect(() => {
    function followBrowser(): void {
      setFull(!!document.fullscreenElement);
      // The board changes its size, and the game never gets the Esc that leaves full screen.
      handle?.current?.pause();
    }
    document.addEventListener('fullscreenchange', followBrowser);
    return () => document.removeEventListener('fullscreenchange', followBrowser);
  }, [handle]);

  function toggle(): void {
    const asked = isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    // If the browser refuses, the game still fills the window.
    asked.catch(() => {});
  }

  if (!document.fullscreenEnabled) return null;
  const name = isFull ? 'Leave full screen' : 'Full screen';
  return (
    <button type="button" className="bar-button" aria-label={name} title={name} onClick={toggle}>
      <Icon name={isFull ? 'leaveFullScreen' : 'enterFullScreen'} />
    </button>
  );
}
