import type { ReactNode } from 'react';
import { LESSONS } from './lessons';
import type { Progress } from './progress';

export function ProgressNote({ solved, isStored }: Progress): ReactNode {
  const count = LESSONS.filter(({ id }) => solved.has(id)).length;
  return (
    <p className="progress-note">
      {count} of {LESSONS.length} solved.
      {!isStored && ' Progress cannot be saved here, and lasts until this page closes.'}
    </p>
  );
}
