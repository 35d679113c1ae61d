import type { OpenedMatch } from '@minofall/engine/match';
import type { ReactNode } from 'react';
import { useView } from '../../parts/scope';
import { Duel } from '../versus/Duel';
import { HelpMark } from '../versus/HelpMark';
import { namesOf, useVersusLabels } from '../versus/wording';
import { PlaybackBar } from './PlaybackBar';
import type { Playback } from './playback';

interface MatchStageProps {
  readonly match: OpenedMatch;
  readonly playback: Playback;
}

/** The boards of a recorded match. */
export function MatchStage({ match: { games, winner }, playback }: MatchStageProps): ReactNode {
  const labels = useVersusLabels();
  const isOver = useView(({ status }) => status === 'over');
  const isAgainstBots = games.every(({ assists }, side) => assists.includes('bot') === side > 0);
  const names = games.map((_, side) => {
    if (side && isAgainstBots) return `${namesOf(labels, 'bot', games.length)[side]}`;
    return namesOf(labels, 'human')[side] ?? `${side + 1}`;
  });
  return (
    <Duel
      names={names}
      kind="replay"
      isMatch
      badge={(side) => (
        <>
          {!(side && isAgainstBots) && <HelpMark assists={games[side]?.assists ?? []} />}
          {isOver && side === winner && <span className="minofall-winner">{labels.winner}</span>}
        </>
      )}
      middle={isOver && winner === null && <span className="minofall-winner">{labels.draw}</span>}
    >
      <PlaybackBar playback={playback} />
    </Duel>
  );
}
