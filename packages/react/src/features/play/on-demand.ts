import { setMode } from '../../session/controls';
import { type Cleanup, combine, listen, windowOf } from '../../session/dom';
import { attachFeature, type Feature } from '../../session/features';
import { type Session, watch } from '../../session/session';

interface Loader {
  readonly name: string;
  /** Truthy while it is needed. When the value changes, the feature starts afresh. */
  need(session: Session): unknown;
  load(): Promise<Feature>;
  onFailure?(session: Session): void;
}

const LOADERS: readonly Loader[] = [
  {
    name: 'autoplay',
    need: ({ state, options }) => state.get().mode === 'auto' || !!options.hint,
    load: () => import('../autoplay'),
    onFailure: (session) => setMode(session, 'manual'),
  },
  {
    name: 'persistence',
    need: ({ options }) => options.persistKey,
    load: () => import('../persistence'),
  },
  { name: 'sound', need: ({ view }) => view.get().soundOn, load: () => import('../sound') },
  { name: 'gamepad', need: ({ view }) => view.get().hasGamepad, load: () => import('../gamepad') },
];

function runFeature(session: Session, root: HTMLElement, loader: Loader): Cleanup {
  const { name, need, load, onFailure } = loader;
  let current: unknown;
  let detach: Cleanup | undefined;

  function switchTo(needed: unknown): void {
    if (needed === current) return;
    current = needed;
    detach?.();
    detach = undefined;
    if (!needed) return;
    load().then(
      (feature) => {
        if (current === needed) detach ??= attachFeature(session, root, name, feature);
      },
      (error) => {
        onFailure?.(session);
        throw error;
      },
    );
  }

  return combine(
    watch(session, () => switchTo(need(session))),
    () => switchTo(undefined),
  );
}

/** Loads and attaches each of the other features for as long as the game needs it. */
export function runOtherFeatures(session: Session, root: HTMLElement): Cleanup {
  const window = windowOf(root);
  function lookForGamepad(): void {
    try {
      session.view.set({ hasGamepad: window.navigator.getGamepads().some(Boolean) });
    } catch {
      // The browser, or the page's permissions policy, allows no gamepads.
    }
  }
  lookForGamepad();
  return combine(
    listen(root, 'pointerdown', () => {
      session.hadGesture = true;
    }),
    listen(window, 'gamepadconnected', lookForGamepad),
    ...LOADERS.map((loader) => runFeature(session, root, loader)),
  );
}
