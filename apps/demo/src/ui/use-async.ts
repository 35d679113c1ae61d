import { useEffect, useState } from 'react';

interface AsyncState<Value> {
  readonly value?: Value;
  readonly hasFailed?: boolean;
}

/** The result of `load`, with no value until it finishes. It runs again when the function changes. */
export function useAsync<Value>(load: () => Promise<Value>): AsyncState<Value> & { retry(): void } {
  const [latest, setLatest] = useState<AsyncState<Value> & { readonly load: typeof load }>();
  const [tries, setTries] = useState(1);
  useEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setLatest({ load, value }),
      () => isCurrent && setLatest({ load, hasFailed: true }),
    );
    return () => {
      isCurrent = false;
    };
  }, [load, tries]);
  return { ...(latest?.load === load && latest), retry: () => setTries(tries + 1) };
}
