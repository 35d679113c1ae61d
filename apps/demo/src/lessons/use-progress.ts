import { useEffect, useState } from 'react';
import { openProgress, type Progress } from './progress';

const store = openProgress(() => localStorage);

/** The lessons solved in this tab or any other. */
export function useProgress(): Progress & { markSolved(id: string): void } {
  const [progress, setProgress] = useState(store.read);
  useEffect(() => {
    const refresh = () => setProgress(store.read());
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);

  function markSolved(id: string): void {
    store.markSolved(id);
    setProgress(store.read());
  }

  return { ...progress, markSolved };
}
