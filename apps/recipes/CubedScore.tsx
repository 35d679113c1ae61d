import { classicRules, deriveRules } from '@minofall/engine';
import { Tetris, type TetrisProps } from '@minofall/react';
import type { ReactNode } from 'react';

const cubedRules = deriveRules(classicRules(), {
  // Its own id keeps its high scores and replays apart from those of the classic game.
  id: 'cubed',
  score: ({ rows }) => rows ** 3 * 100,
});

export function CubedScore(props: TetrisProps): ReactNode {
  return <Tetris {...props} rules={cubedRules} />;
}
