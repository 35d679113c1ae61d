import type { ReactNode } from 'react';
import { TetrisGoal, TetrisHighScores, TetrisScreen, useTetris, useTetrisLabels } from '../kit';
import { BackButton } from './BackButton';

/** Names the options that a table of scores is for. The starting level is not one of them. */
function Traits(): ReactNode {
  const labels: Record<string, unknown> = { ...useTetrisLabels() };
  const { choices, options, levelName } = useTetris((state) => state.rules);
  const traits = Object.keys(choices)
    .filter((name) => name !== levelName && options[name] !== false)
    .map((name) => (options[name] === true ? name : `${options[name]}`))
    .map((word) => (typeof labels[word] === 'string' ? labels[word] : word));
  return traits.length > 0 && <div className="minofall-note">{traits.join(' · ')}</div>;
}

export function ScoresScreen(): ReactNode {
  const labels = useTetrisLabels();
  return (
    <TetrisScreen data-screen="scores" title={labels.highScores}>
      <TetrisGoal />
      <Traits />
      <TetrisHighScores />
      <BackButton />
    </TetrisScreen>
  );
}
