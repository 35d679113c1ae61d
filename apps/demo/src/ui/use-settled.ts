import { useEffect, useState } from 'react';

interface Settled<Value> {
  readonly value?: Value;
  readonly hasFailed?: boolean;
}

/** What `load` comes to; empty while it runs. It runs again when the function changes. */
export function useSettled<Value>(load: () => Promise<Value>): Settled<Value> {
  const [latest, setLatest] = useState<Settled<Value> & { readonly load: typeof load }>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLatest({ load, value }),
      () => isWanted && setLatest({ load, hasFailed: true }),
    );
    return () => {
      isWanted = false;
    };
  }, [load]);
  return latest?.load === load ? latest : {};
}
