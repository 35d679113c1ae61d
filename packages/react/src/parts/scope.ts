// How the parts inside a root reach its game.
import { createContext, useContext, useEffect, useMemo, useSyncExternalStore } from 'react';
import type { TetrisLabels } from '../languages/labels';
import type { TetrisCommand } from '../runtime/commands';
import type { TetrisHandle } from '../runtime/controls';
import { isBoardHidden } from '../runtime/goals';
import { isOffered } from '../runtime/offers';
import type { TetrisScreens } from '../runtime/options';
import type { PreferenceValues } from '../runtime/preferences';
import type { Seat } from '../runtime/seat';
import type { SeatEvent, SeatView, TetrisState } from '../runtime/seat-state';
import type { ReadonlyStore } from '../runtime/store';

/** Never changes for a mounted root, so the context itself re-renders nothing. */
export interface Scope {
  readonly seat: Seat;
  readonly handle: TetrisHandle;
  readonly root: { current: HTMLDivElement | null };
}

export const ScopeContext = /* @__PURE__ */ createContext<Scope | null>(null);

/**
 * Passes `screens` down during the render. Other props reach the parts after an effect, which is
 * too late for a controlled input on a host's screen.
 */
export const ScreensContext = /* @__PURE__ */ createContext<TetrisScreens | undefined>(undefined);

/** `caller` is named in the error for a missing root. */
export function useScope(caller = 'This part'): Scope {
  const scope = useContext(ScopeContext);
  if (!scope) throw new Error(`Minofall: ${caller} must be used inside <TetrisRoot>.`);
  return scope;
}

/** Re-renders only when the selected value changes. A selector may build a new object. */
export function useStore<T, Selected>(
  store: ReadonlyStore<T>,
  select: (value: T) => Selected,
): Selected {
  const [getSelected, getInitial] = useMemo(() => {
    let last: { value: T; selected: Selected } | undefined;
    function selectFrom(value: T): Selected {
      if (last?.value !== value) last = { value, selected: select(value) };
      return last.selected;
    }
    return [() => selectFrom(store.get()), () => selectFrom(store.initial)];
  }, [store, select]);
  return useSyncExternalStore(store.subscribe, getSelected, getInitial);
}

/** Reads the game inside `<TetrisRoot>`. The component re-renders when the result changes. */
export function useTetris<Selected>(selector: (state: TetrisState) => Selected): Selected {
  return useStore(useScope('useTetris').seat.state, selector);
}

/** The controls of the game inside `<TetrisRoot>`. The object never changes. */
export function useTetrisControls(): TetrisHandle {
  return useScope('useTetrisControls').handle;
}

export function useView<Selected>(selector: (view: SeatView) => Selected): Selected {
  return useStore(useScope().seat.view, selector);
}

export function usePreference<Selected>(
  selector: (values: PreferenceValues) => Selected,
): Selected {
  return useStore(useScope().seat.preferences, selector);
}

/** Only a game in play hides its board. A paused replay never does. */
export function useIsBoardHidden(): boolean {
  const hasGame = useView(({ game }) => !!game);
  const hideWhenPaused = usePreference(({ props }) => props.hideWhenPaused);
  return useTetris((state) => hasGame && isBoardHidden(state, { hideWhenPaused }));
}

export function useIsOffered(command: TetrisCommand): boolean {
  const rules = useTetris((state) => state.rules);
  const game = useView((view) => view.game);
  return usePreference(({ props }) => isOffered(command, rules, props, game));
}

/** Every string of the game inside `<TetrisRoot>`: its language, amended by its `labels`. */
export function useTetrisLabels(): Required<TetrisLabels> {
  return useStore(useScope('useTetrisLabels').seat.preferences, ({ labels }) => labels);
}

/** `createListener` runs once for each mount, so it can keep what it needs between events. */
export function useEvents(createListener: () => (event: SeatEvent) => void): void {
  const { seat } = useScope();
  useEffect(() => seat.events.subscribe(createListener()), [seat]);
}
