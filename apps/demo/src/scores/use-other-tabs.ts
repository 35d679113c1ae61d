import { useEffect, useReducer } from 'react';

/** Renders again when another tab changes storage. */
export function useOtherTabs(): void {
  const [, refresh] = useReducer((count) => count + 1, 0);
  useEffect(() => {
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, []);
}
