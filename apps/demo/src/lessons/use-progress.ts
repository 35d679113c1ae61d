import { useEffect, useState } from 'react';
import { openProgress, type Progress } from './progress';

const book = openProgress(() => localStorage);

/** The lessons solved in this tab or any other. */
export function useProgress(): Progress & { markSolved(id: string): void } {
  const [progress, setProgress] = useState(book.read);
  useEffect(() => {
    const refresh = () => setProgress(book.read());
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);

  function markSolved(id: string): void {
    book.markSolved(id);
    setProgress(book.read());
  }

  return { ...progress, markSolved };
}
