import type { OpenedMatch } from '@minofall/engine/match';
import { type ReactNode, useEffect, useMemo } from 'react';
import { useScope, useView } from '../../parts/scope';
import { Duel } from '../versus/Duel';
import { HelpMark } from '../versus/HelpMark';
import { createRival } from '../versus/rival';
import { useVersusLabels } from '../versus/wording';
import { PlaybackBar } from './PlaybackBar';
import type { ReplayDriver } from './replay-driver';

interface MatchStageProps {
  readonly match: OpenedMatch;
  readonly driver: ReplayDriver;
}

/** Both boards of a recorded match. The seat around it shows the first. */
export function MatchStage({ match, driver }: MatchStageProps): ReactNode {
  const { seat, root } = useScope();
  const labels = useVersusLabels();
  const isOver = useView(({ status }) => status === 'over');
  const rival = useMemo(() => createRival(seat), [seat]);
  const { players, games, winner } = match;

  useEffect(() => rival.connect(root.current as HTMLElement), [rival, root]);
  useEffect(() => rival.seat.showReplay(players[1], players[1]), [rival, players]);

  const isAgainstBot = games[1].assists.includes('bot') && !games[0].assists.includes('bot');
  return (
    <Duel
      rival={rival}
      names={[labels.firstPlayer, isAgainstBot ? labels.bot : labels.secondPlayer]}
      kind="replay"
      isMatch
      badge={(side) => (
        <>
          {!(side === 1 && isAgainstBot) && <HelpMark assists={games[side].assists} />}
          {isOver && side === winner && <span className="minofall-winner">{labels.winner}</span>}
        </>
      )}
      middle={isOver && winner === null && <span className="minofall-winner">{labels.draw}</span>}
    >
      <PlaybackBar driver={driver} />
    </Duel>
  );
}
