import type { Assist } from '@minofall/engine';
import { createContext, useContext } from 'react';
import { useStore } from '../../parts/scope';
import type { VersusModel } from './model';
import type { SeriesState } from './series';

export const ModelContext = /* @__PURE__ */ createContext<VersusModel | null>(null);

export function useModel(): VersusModel {
  return useContext(ModelContext) as VersusModel;
}

export function useSeries(): SeriesState {
  return useStore(useModel().series, (state) => state);
}

/** The help that a raced recording had. No other opponent has any to mark. */
export function useRecordedAssists(): readonly Assist[] {
  return useStore(useModel().opponent, ({ assists }) => assists);
}
