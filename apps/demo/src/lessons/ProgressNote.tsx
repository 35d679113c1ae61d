import type { ReactNode } from 'react';
import { LESSONS } from './lessons';
import type { Progress } from './progress';

/** A row of cells that fills up, one for each lesson, and the same in words. */
export function ProgressNote({ solved, isStored }: Progress): ReactNode {
  const count = LESSONS.filter(({ id }) => solved.has(id)).length;
  return (
    <p className="progress-note" data-stored={isStored}>
      <span className="progress-cells" aria-hidden="true">
        {LESSONS.map(({ id }) => (
          <i key={id} data-solved={solved.has(id)} />
        ))}
      </span>
      {count} of {LESSONS.length} solved.
      {!isStored && ' Progress cannot be saved here, and lasts until this page closes.'}
    </p>
  );
}
