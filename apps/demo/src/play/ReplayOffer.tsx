import type { TetrisResult, TetrisRoundResult } from '@minofall/react';
import type { ReactNode } from 'react';
import { absoluteLink } from '../links/navigation';
import { hrefOf } from '../links/route';
import { CopyButton } from '../ui/CopyButton';
import { LoadFailure } from '../ui/LoadFailure';
import { useAsync } from '../ui/use-async';

interface ReplayOfferProps {
  /** The result of a game, or of a round of versus. */
  readonly result: TetrisResult | TetrisRoundResult<number>;
  /** Whether the game had a goal or a limit, so that a friend can race it if it was finished. */
  readonly isRace?: boolean;
  /** Where Watch leads, if not to the replay page. */
  watchHrefOf?(replay: string): string;
  /** `_blank` where leaving the page would give up a seat. */
  readonly watchTarget?: '_blank';
}

/** Whether the player reached the goal, or the limit of a game that has no goal. */
function isFinished(result: TetrisResult | TetrisRoundResult<number>): boolean {
  const [outcome, hasGoal] =
    'players' in result
      ? [result.players[0].outcome, result.reason === 'goal']
      : [result.reason, !!result.game.settings.goal];
  return hasGoal ? outcome === 'won' : outcome === 'timeUp' || outcome === 'outOfPieces';
}

/** The replay of the last finished game. It stays on offer while the next one is played. */
export function ReplayOffer(props: ReplayOfferProps): ReactNode {
  const { result, isRace, watchHrefOf, watchTarget } = props;
  // Made ahead of the click, as Safari allows the clipboard only during the click itself.
  const { value: replay, hasFailed, retry } = useAsync(result.getReplay);
  if (hasFailed) return <LoadFailure retry={retry}>The replay could not be made.</LoadFailure>;
  if (!replay) return <p>Making the replay…</p>;
  const href = hrefOf('replay', { replay });
  const isChallenge = isRace && isFinished(result);
  return (
    <div className="actions">
      {isChallenge && (
        <CopyButton text={absoluteLink(hrefOf('race', { replay }))}>Challenge a friend</CopyButton>
      )}
      <CopyButton text={absoluteLink(href)} isPrimary={!isChallenge}>
        Copy replay link
      </CopyButton>
      <a className="button" href={watchHrefOf?.(replay) ?? href} target={watchTarget}>
        Watch
      </a>
    </div>
  );
}
