// How the parts inside a root or a view reach its game.

import { createContext, useContext, useEffect, useMemo, useSyncExternalStore } from 'react';
import { type LabelsOf, type Strings, translate } from '../languages/translate';
import type { Config } from '../runtime/config';
import type { AnyFeature } from '../runtime/feature';
import { isBoardHidden } from '../runtime/goals';
import type { TetrisHandle } from '../runtime/handle';
import type { CoreOptions, TetrisLessons } from '../runtime/options';
import type { Runtime } from '../runtime/runtime';
import type { Seat, SeatEvent } from '../runtime/seat';
import type { Scene, TetrisState, View } from '../runtime/state';
import type { ReadonlyStore } from '../runtime/store';

/** What a root has, and a view has not. */
interface Running {
  readonly runtime: Runtime;
  readonly handle: TetrisHandle;
  /** Those that its features bring. */
  readonly screens: NonNullable<AnyFeature['screens']>;
}

/** Never changes for a mounted root, so the context itself re-renders nothing. */
export interface Scope {
  readonly seat: Seat;
  readonly config: ReadonlyStore<Config>;
  readonly features: readonly AnyFeature[];
  /** Which of the runtime's seats it is, if not the first. */
  readonly seatIndex?: number;
  readonly running?: Running | undefined;
}

export const ScopeContext = /* @__PURE__ */ createContext<Scope | null>(null);

/** The props that hold the host's elements. */
export interface HostElements extends Pick<CoreOptions, 'screens' | 'resultActions' | 'tips'> {
  readonly lessons?: TetrisLessons | undefined;
}

/**
 * Passes the host's elements down during the render. Other props reach the parts after an effect,
 * which is too late for a controlled input on a host's screen.
 */
export const HostElementsContext = /* @__PURE__ */ createContext<HostElements>({});

/** `caller` is named in the error for a missing root. */
export function useScope(caller = 'This part'): Scope {
  const scope = useContext(ScopeContext);
  if (!scope) throw new Error(`Minofall: ${caller} must be used inside <TetrisRoot>.`);
  return scope;
}

export function useRunning(caller = 'This part'): Running {
  const { running } = useScope(caller);
  if (!running)
    throw new Error(`Minofall: ${caller} needs <TetrisRoot>, since a view runs no game.`);
  return running;
}

/** `Props` are those of the feature that asks. */
export function useRuntime<Props>(caller?: string): Runtime<Props> {
  return useRunning(caller).runtime as Runtime<Props>;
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

/** Reads the game inside a root or a view. The component re-renders when the result changes. */
export function useTetris<Selected>(selector: (state: TetrisState) => Selected): Selected {
  return useStore(useScope('useTetris').seat.state, selector);
}

/** As `useTetris`, for a part that does not show the falling piece. A move does not run `selector`. */
export function useScene<Selected>(selector: (scene: Scene) => Selected): Selected {
  return useStore(useScope().seat.scene, selector);
}

/** The controls of the game inside `<TetrisRoot>`. The object never changes. */
export function useTetrisControls(): TetrisHandle {
  return useRunning('useTetrisControls').handle;
}

export function useView<Selected>(selector: (view: View) => Selected): Selected {
  return useStore(useRuntime().view, selector);
}

export function useConfig<Selected>(selector: (config: Config) => Selected): Selected {
  return useStore(useScope().config, selector);
}

/** Only a game that is played here hides its board. A game for show does only if the host asks. */
export function useIsBoardHidden(): boolean {
  const { running } = useScope();
  const hideWhenPaused = useConfig(
    ({ props, isUnattended }) => props.hideWhenPaused ?? (isUnattended ? false : undefined),
  );
  return useScene((scene) => !!running?.runtime.game && isBoardHidden(scene, hideWhenPaused));
}

/** A set of strings in the game's language, amended by its `labels`. */
export function useLabels<T>(strings: Strings<T>): LabelsOf<Strings<T>> {
  return useConfig(({ props }) => translate(strings, props));
}

/** `createListener` runs once for each mount, so it can keep what it needs between events. */
export function useEvents(createListener: () => (event: SeatEvent) => void): void {
  const { seat } = useScope();
  useEffect(() => seat.events.subscribe(createListener()), [seat]);
}
