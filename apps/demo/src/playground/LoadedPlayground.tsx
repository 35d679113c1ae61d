import type { ReactNode } from 'react';
import { LoadFailure } from '../ui/LoadFailure';
import { useAsync } from '../ui/use-async';

const load = () => import('./PlaygroundPage');

/** The playground has every language, which the other pages should not have to download. */
export function LoadedPlayground({ query }: { readonly query: URLSearchParams }): ReactNode {
  const { value, hasFailed, retry } = useAsync(load);
  if (hasFailed)
    return <LoadFailure retry={retry}>The playground could not be loaded.</LoadFailure>;
  return value && <value.PlaygroundPage query={query} />;
}
