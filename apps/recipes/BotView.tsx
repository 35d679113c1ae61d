import { createGame, modernRules } from '@minofall/engine';
import { createPilot } from '@minofall/engine/bot';
import { TetrisView, type TetrisViewProps } from '@minofall/react';
import { type ReactNode, useEffect, useState } from 'react';

const STEP_MS = 40;

export function BotView(looks: Omit<TetrisViewProps, 'game'>): ReactNode {
  const [game] = useState(() => createGame({ rules: modernRules(), seed: 42 }));

  // A view runs nothing, so the time and the moves come from here.
  useEffect(() => {
    const pilot = createPilot(game);
    const timer = setInterval(() => pilot.advance(STEP_MS), STEP_MS);
    return () => clearInterval(timer);
  }, [game]);

  return <TetrisView game={game} {...looks} />;
}
