import type { ReactNode } from 'react';
import { Button } from '../parts/buttons';
import { useLabels, useTetrisControls } from '../parts/scope';
import { Card } from './Card';
import { Terms } from './Terms';

export function PauseScreen(): ReactNode {
  const labels = useLabels();
  const { resume, end } = useTetrisControls();
  return (
    <Card screen="pause" title={labels.paused}>
      <Terms />
      <Button isPrimary onClick={resume}>
        {labels.resume}
      </Button>
      <Button onClick={end}>{labels.end}</Button>
    </Card>
  );
}
