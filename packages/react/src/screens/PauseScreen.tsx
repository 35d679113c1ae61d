import type { ReactNode } from 'react';
import { Button } from '../parts/buttons';
import { useLabels, useTetrisControls } from '../parts/scope';
import { Card } from './Card';
import { Objective } from './Objective';

export function PauseScreen(): ReactNode {
  const labels = useLabels();
  const { resume, end } = useTetrisControls();
  return (
    <Card screen="pause" title={labels.paused}>
      <Objective />
      <Button isPrimary onClick={resume}>
        {labels.resume}
      </Button>
      <Button onClick={end}>{labels.end}</Button>
    </Card>
  );
}
