import type { ReactNode } from 'react';
import { BackButton } from './built-in/BackButton';
import {
  TetrisGoal,
  TetrisHighScores,
  TetrisPace,
  TetrisScreen,
  useTetris,
  useTetrisLabels,
} from './kit';
import { useOptionLabels } from './use-option-labels';

/** Names the options that a table of scores is for. The starting level is not one of them. */
function Traits(): ReactNode {
  const rules = useTetris((state) => state.rules);
  const labelOf = useOptionLabels(rules);
  const traits = Object.keys(rules.choices).flatMap((name) => {
    const value = rules.options[name];
    if (name === rules.levelName || value === false) return [];
    if (value === true) return labelOf(name);
    // A bare number does not say what it counts.
    const label = labelOf(name, `${value}`);
    return typeof value === 'number' && label === `${value}` ? `${labelOf(name)} ${label}` : label;
  });
  return traits.length > 0 && <div className="minofall-note">{traits.join(' · ')}</div>;
}

export function ScoresScreen(): ReactNode {
  const labels = useTetrisLabels();
  return (
    <TetrisScreen data-screen="scores" title={labels.highScores}>
      <TetrisGoal />
      <Traits />
      <TetrisPace />
      <TetrisHighScores />
      <BackButton />
    </TetrisScreen>
  );
}
