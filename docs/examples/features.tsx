import type { Match } from '@minofall/engine/match';
import { TetrisBoard, TetrisCore, TetrisStats, TetrisView } from '@minofall/react';
import { keyboard, speech, touch } from '@minofall/react/features';

export const Boards = ({ match }: { match: Match }) => (
  <div style={{ display: 'flex', height: 400 }}>
    <TetrisView game={match.games[0]} aria-label="Home" />
    <TetrisView game={match.games[1]} aria-label="Away" />
  </div>
);

export const Small = () => (
  <TetrisCore features={[keyboard, touch, speech]} autoStart autoFocus>
    <TetrisBoard />
    <TetrisStats />
  </TetrisCore>
);
