import type { TetrisResult } from '@minofall/react';
import type { ReactNode } from 'react';
import { absoluteLink } from '../links/navigation';
import { hrefOf } from '../links/route';
import { CopyButton } from '../ui/CopyButton';
import { LoadFailure } from '../ui/LoadFailure';
import { useAsync } from '../ui/use-async';

interface ReplayOfferProps {
  /** The result of a game, or of a round between two boards. */
  readonly result: Pick<TetrisResult, 'getReplay'>;
  /** Whether the game had a goal or a limit, so that a friend can race its replay. */
  readonly isRace?: boolean;
}

/** The replay of the last finished game. It stays on offer while the next one is played. */
export function ReplayOffer({ result, isRace }: ReplayOfferProps): ReactNode {
  // Made ahead of the click, as Safari allows the clipboard only during the click itself.
  const { value: replay, hasFailed, retry } = useAsync(result.getReplay);
  if (hasFailed) return <LoadFailure retry={retry}>The replay could not be made.</LoadFailure>;
  if (!replay) return <p>Making the replay…</p>;
  const href = hrefOf('replay', { replay });
  return (
    <div className="actions">
      {isRace && (
        <CopyButton text={absoluteLink(hrefOf('race', { replay }))}>Challenge a friend</CopyButton>
      )}
      <CopyButton text={absoluteLink(href)} isPrimary={!isRace}>
        Copy replay link
      </CopyButton>
      <a className="button" href={href}>
        Watch
      </a>
    </div>
  );
}
