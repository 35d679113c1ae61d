import type { ReactNode } from 'react';
import { useTetris } from '../../hooks/use-tetris';
import { useLabels, useSession } from '../../hooks/use-view';
import { labelFor } from '../../labels/labels';
import { Button, Card } from '../../parts/screens/Card';
import { Scores } from './ScoreTable';

export function ScoresScreen(): ReactNode {
  const { view } = useSession();
  const labels = useLabels();
  const { choices, options, levelName } = useTetris((state) => state.rules);
  const kind = Object.keys(choices)
    .filter((name) => name !== levelName && options[name] !== false)
    .map((name) => labelFor(labels, options[name] === true ? name : options[name]));
  return (
    <Card screen="scores" title={labels.highScores}>
      {kind.length > 0 && <div className="minofall-note">{kind.join(' · ')}</div>}
      <Scores />
      <Button isPrimary onClick={() => view.set({ cover: null })}>
        {labels.back}
      </Button>
    </Card>
  );
}
