import { TetrisReplay } from '@minofall/react';
import { type ReactNode, useEffect, useRef } from 'react';
import { VARIANT_RULES } from '../games';
import { PageHeading } from '../ui/PageHeading';

interface RoundReplayProps {
  readonly replay: string;
  readonly backHref: string;
}

/** A round that is watched on the versus page, where the series waits out of sight. */
export function RoundReplay({ replay, backHref }: RoundReplayProps): ReactNode {
  const back = useRef<HTMLAnchorElement>(null);
  // The link that led here is hidden now, and has lost the focus.
  useEffect(() => back.current?.focus(), []);
  return (
    <div className="replay">
      <PageHeading title="Replay">The series waits while you watch.</PageHeading>
      <div className="actions">
        <a ref={back} className="button primary" href={backHref}>
          Back to the match
        </a>
      </div>
      <div className="stage">
        <TetrisReplay replay={replay} rules={VARIANT_RULES} autoPlay />
      </div>
    </div>
  );
}
