import type { ReactNode } from 'react';
import { labelFor } from '../labels/labels';
import { Button } from '../parts/buttons';
import { useLabels, useScope, useTetris } from '../parts/scope';
import { TetrisHighScores } from '../scores/TetrisHighScores';
import { Card } from './Card';
import { Objective } from './Objective';

export function ScoresScreen(): ReactNode {
  const { seat } = useScope();
  const labels = useLabels();
  const { choices, options, levelName } = useTetris((state) => state.rules);
  const traits = Object.keys(choices)
    .filter((name) => name !== levelName && options[name] !== false)
    .map((name) => labelFor(labels, options[name] === true ? name : options[name]));
  return (
    <Card screen="scores" title={labels.highScores}>
      <Objective />
      {traits.length > 0 && <div className="minofall-note">{traits.join(' · ')}</div>}
      <TetrisHighScores />
      <Button isPrimary onClick={() => seat.showMenu('start')}>
        {labels.back}
      </Button>
    </Card>
  );
}
