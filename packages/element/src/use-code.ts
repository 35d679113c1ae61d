import { onDemand, useStore } from '@minofall/react/internal';
import { useEffect, useLayoutEffect, useMemo } from 'react';

export interface Code<Module> {
  readonly module: Module | undefined;
  /** Whether it is needed, and has neither arrived nor failed. */
  readonly isAwaited: boolean;
  /** It is there from the first failure until a retry succeeds. */
  readonly error: Error | undefined;
}

const NOT_LOADED = 'A file could not be loaded. All files in dist must be beside minofall.js.';

/** Fetches a module, unless `load` is missing. */
export function useCode<Module>(load: (() => Promise<Module>) | undefined): Code<Module> {
  const code = useMemo(() => onDemand(load ?? Promise.reject), [load]);
  const module = useStore(code, ({ module }) => module);
  const hasFailed = useStore(code, ({ failures }) => failures > 0);
  useLayoutEffect(() => load && code.load(), [load, code]);
  useEffect(() => code.keepTrying(window), [code]);
  return useMemo(
    () => ({
      module,
      isAwaited: !!load && !module && !hasFailed,
      error: hasFailed ? new Error(`${NOT_LOADED} ${code.get().cause}`) : undefined,
    }),
    [load, code, module, hasFailed],
  );
}
