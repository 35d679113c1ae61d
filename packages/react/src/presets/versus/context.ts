import { createContext, useContext } from 'react';
import { useStore } from '../../parts/scope';
import type { VersusModel } from './model';
import type { PlayerResult } from './options';
import type { SeriesState } from './series';

export const ModelContext = /* @__PURE__ */ createContext<VersusModel | null>(null);

export function useModel(): VersusModel {
  return useContext(ModelContext) as VersusModel;
}

export function useSeries(): SeriesState {
  return useStore(useModel().series, (state) => state);
}

/** How the recorded game went, in a race. */
export function useRival(): PlayerResult | undefined {
  return useStore(useModel().opponent, ({ rival }) => rival);
}
