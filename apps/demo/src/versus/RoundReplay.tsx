import { type ReactNode, useEffect, useRef } from 'react';
import { GamePage } from '../play/GamePage';
import { SiteReplay } from '../replay/SiteReplay';

interface RoundReplayProps {
  readonly replay: string;
  readonly backHref: string;
}

/** A round that is watched on the versus page, where the series waits out of sight. */
export function RoundReplay({ replay, backHref }: RoundReplayProps): ReactNode {
  const back = useRef<HTMLAnchorElement>(null);
  // The link that led here is hidden now, and has lost the focus.
  useEffect(() => back.current?.focus(), []);
  const link = (
    <a ref={back} className="bar-button" href={backHref}>
      <span>Back to the match</span>
    </a>
  );
  return (
    <GamePage title="Replay" bar={link}>
      <SiteReplay replay={replay} />
    </GamePage>
  );
}
