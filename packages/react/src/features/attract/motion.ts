// Whether a game for show moves. A pause cannot say that alone, as there is none between games.
import { oncePer } from '@minofall/engine/internal';
import { type Cleanup, combine, listen, windowOf } from '../../runtime/dom';
import type { Runtime } from '../../runtime/runtime';
import { createStore, onChange, type ReadonlyStore, watch } from '../../runtime/store';

export interface Motion {
  /** `isStill` is true while the game is paused, or the next one is held back. */
  readonly state: ReadonlyStore<{ readonly isStill: boolean }>;
  /** Whether the visitor wants no motion, so that a new game is paused at once. */
  isStopped(): boolean;
  toggle(): void;
  /** Follows the visitor's preference for reduced motion, until the cleanup. */
  connect(root: HTMLElement): Cleanup;
}

function createMotion(runtime: Runtime): Motion {
  const { config, view } = runtime;
  const state = createStore({ isStill: false });
  let stoppedBy: 'button' | 'preference' | undefined;
  let wasReduced = false;

  const isStopped = (): boolean => !!stoppedBy && config.get().isUnattended;

  function update(): void {
    const { status } = view.get();
    const isHeldBack = !!stoppedBy || !!config.get().props.paused;
    state.set({ isStill: status === 'paused' || (status !== 'playing' && isHeldBack) });
  }

  function setStoppedBy(cause: typeof stoppedBy): void {
    stoppedBy = cause;
    update();
  }

  /** With no cause, it lets the game move. Either way, the host hears of it as of any pause. */
  function request(cause: typeof stoppedBy): void {
    const { status } = view.get();
    setStoppedBy(cause);
    if (status === 'playing' || status === 'paused') runtime.requestPause(!!cause);
    else if (status === 'over' || !cause) config.newestProps().onPausedChange?.(!!cause);
  }

  /** The preference undoes only a stop of its own. */
  function follow(isReduced: boolean): void {
    if (isReduced === wasReduced) return;
    wasReduced = isReduced;
    if (isReduced && !state.get().isStill) request('preference');
    else if (!isReduced && stoppedBy === 'preference') request(undefined);
  }

  watch([view, config], update);
  onChange(
    config,
    ({ props }) => props.paused,
    (paused) => paused === false && setStoppedBy(undefined),
  );
  runtime.events.subscribe((event) => {
    if (event.type === 'resume') setStoppedBy(undefined);
    if (event.type !== 'start') return;
    // A saved game comes back with a pause of its own, which only a person may end.
    if (isStopped() && !event.isRestored) runtime.requestPause(true);
    else setStoppedBy(undefined);
  });

  return {
    state,
    isStopped,
    toggle: () => request(state.get().isStill ? undefined : 'button'),
    connect(root) {
      // Hosts test in jsdom, which has no `matchMedia`.
      const query = windowOf(root).matchMedia?.('(prefers-reduced-motion: reduce)');
      if (!query) return () => {};
      const check = (): void => follow(config.get().isUnattended && query.matches);
      return combine(listen(query, 'change', check), watch([config], check));
    },
  };
}

/** The feature and its button share one for each runtime. */
export const motionOf: (runtime: Runtime) => Motion = /* @__PURE__ */ oncePer(createMotion);
