import { type Cleanup, combine, listen, windowOf } from './dom';
import { type Session, watch } from './session';

/** Code that loads only when a game needs it. */
interface Feature {
  /** Truthy while it is needed. When the value changes, the feature starts afresh. */
  need(session: Session): unknown;
  load(): Promise<{ attach(session: Session, root: HTMLElement): Cleanup }>;
}

const FEATURES: readonly Feature[] = [
  {
    need: ({ state, options }) => state.get().mode === 'auto' || !!options.hint,
    load: () => import('../features/autoplay'),
  },
  { need: ({ view }) => view.get().soundOn, load: () => import('../features/sound') },
  { need: ({ view }) => view.get().hasGamepad, load: () => import('../features/gamepad') },
  { need: ({ options }) => options.persistKey, load: () => import('../features/persistence') },
];

function runFeature(session: Session, root: HTMLElement, { need, load }: Feature): Cleanup {
  let current: unknown;
  let detach: Cleanup | undefined;

  function switchTo(needed: unknown): void {
    if (needed === current) return;
    current = needed;
    detach?.();
    detach = undefined;
    if (!needed) return;
    load().then(({ attach }) => {
      if (current === needed) detach ??= attach(session, root);
    });
  }

  return combine(
    watch(session, () => switchTo(need(session))),
    () => switchTo(undefined),
  );
}

export function runFeatures(session: Session, root: HTMLElement): Cleanup {
  const window = windowOf(root);
  function lookForGamepad(): void {
    try {
      const hasGamepad = window.navigator.getGamepads().some(Boolean);
      session.view.set({ hasGamepad: hasGamepad && !session.isReplay });
    } catch {
      // The browser, or the page's permissions policy, allows no gamepads.
    }
  }
  return combine(
    listen(window, 'gamepadconnected', lookForGamepad),
    listen(root, 'focusin', lookForGamepad),
    ...FEATURES.map((feature) => runFeature(session, root, feature)),
  );
}
