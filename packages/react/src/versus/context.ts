import { createContext, useContext } from 'react';
import { useStore } from '../parts/scope';
import type { KeySets } from './key-sets';
import type { SeriesState } from './series';
import type { Table } from './table';

export const TableContext = /* @__PURE__ */ createContext<Table | null>(null);

/** `null` unless two people play. */
export const KeySetsContext = /* @__PURE__ */ createContext<KeySets | null>(null);

export function useTable(): Table {
  return useContext(TableContext) as Table;
}

export function useSeries(): SeriesState {
  return useStore(useTable().series, (state) => state);
}
