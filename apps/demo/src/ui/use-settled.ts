import { useEffect, useState } from 'react';

interface Settled<Value> {
  readonly value?: Value;
  readonly hasFailed?: boolean;
}

/** What `load` comes to; empty while it runs. It runs again when the function changes. */
export function useSettled<Value>(load: () => Promise<Value>): Settled<Value> & { retry(): void } {
  const [latest, setLatest] = useState<Settled<Value> & { readonly load: typeof load }>();
  const [tries, setTries] = useState(1);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLatest({ load, value }),
      () => isWanted && setLatest({ load, hasFailed: true }),
    );
    return () => {
      isWanted = false;
    };
  }, [load, tries]);
  return { ...(latest?.load === load && latest), retry: () => setTries(tries + 1) };
}
