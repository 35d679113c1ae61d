import { Tetris, type TetrisResult } from '@minofall/react';
import { challengeOf } from '../../apps/recipes/challenge';

export function Contest({ seed }: { seed: string }) {
  const { rules, limit } = challengeOf(seed);
  const send = async ({ getReplay }: TetrisResult) =>
    fetch(`/api/entries?seed=${seed}`, { method: 'POST', body: await getReplay() });
  return <Tetris {...{ rules, seed, limit }} menu={false} bot={false} onGameOver={send} />;
}
