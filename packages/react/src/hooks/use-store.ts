import { useMemo, useSyncExternalStore } from 'react';
import type { Store } from '../session/store';

/** Re-renders only when the selected value changes. A selector may build a new object. */
export function useStore<T, Selected>(store: Store<T>, select: (value: T) => Selected): Selected {
  const getSelected = useMemo(() => {
    let last: { value: T; selected: Selected } | undefined;
    return (): Selected => {
      const value = store.get();
      if (last?.value !== value) last = { value, selected: select(value) };
      return last.selected;
    };
  }, [store, select]);
  return useSyncExternalStore(store.subscribe, getSelected, getSelected);
}
