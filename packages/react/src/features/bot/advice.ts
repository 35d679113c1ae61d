import type { Cell } from '@minofall/engine';
import { createContext, useContext } from 'react';
import { useStore } from '../../parts/scope';
import { createStore, type ReadonlyStore } from '../../runtime/store';

/** What the bot shows the player. */
export interface Advice {
  /** Where it means to put the piece. */
  readonly target: readonly Cell[] | null;
  readonly caption: string;
}

export const NO_ADVICE: Advice = { target: null, caption: '' };

/** A replay has no bot, and gets the default. */
export const AdviceContext = /* @__PURE__ */ createContext<ReadonlyStore<Advice>>(
  /* @__PURE__ */ createStore(NO_ADVICE),
);

export function useAdvice<Selected>(selector: (advice: Advice) => Selected): Selected {
  return useStore(useContext(AdviceContext), selector);
}
