import type { RoomState } from '@minofall/engine/internal';
import { useRuntime, useStore, type Wording } from '@minofall/react/internal';
import { createContext, useContext } from 'react';
import type { OnlineModel } from './model/model';
import type { Show } from './model/show';
import type { VisitState } from './model/visit';
import type { RootOptions } from './options';

export const ModelContext = /* @__PURE__ */ createContext<OnlineModel | null>(null);

export function useModel(): OnlineModel {
  return useContext(ModelContext) as OnlineModel;
}

export function useVisit<Selected>(select: (state: VisitState) => Selected): Selected {
  return useStore(useModel().visit, select);
}

export function useRoom(): RoomState | null {
  return useVisit(({ room }) => room);
}

export function useShow(): Show {
  return useStore(useModel().show, (show) => show);
}

/** The host's props. They serve as the wording too. */
export function useProps(): RootOptions & Wording {
  return useStore(useRuntime<RootOptions>().config, ({ props }) => props);
}
