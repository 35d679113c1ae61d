import type { ReactNode } from 'react';
import { useTetrisControls } from '../../hooks/use-tetris';
import { useLabels } from '../../hooks/use-view';
import { Button, Card } from '../../parts/screens/Card';

export function PauseScreen(): ReactNode {
  const labels = useLabels();
  const { resume, end } = useTetrisControls();
  return (
    <Card screen="pause" title={labels.paused}>
      <Button isPrimary onClick={resume}>
        {labels.resume}
      </Button>
      <Button onClick={end}>{labels.end}</Button>
    </Card>
  );
}
