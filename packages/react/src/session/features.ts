import type { TetrisLabels } from '../labels/labels';
import { type Cleanup, combine, listen, windowOf } from './dom';
import { refreshLabels, type Session, watch } from './session';

/** Code that loads only when a game needs it, with the styles and English strings that it uses. */
export interface Feature {
  attach?(session: Session, root: HTMLElement): Cleanup;
  readonly styles?: string;
  readonly labels?: Partial<TetrisLabels>;
}

export type PlayFeature = typeof import('../features/play');

export type LoadedFeatures = Readonly<Record<string, Feature>> & { readonly play?: PlayFeature };

interface Loader {
  /** Truthy while it is needed. When the value changes, the feature starts afresh. */
  need(session: Session): unknown;
  load(): Promise<Feature>;
}

const LOADERS: Readonly<Record<string, Loader>> = {
  play: { need: ({ view }) => view.get().isInUse, load: () => import('../features/play') },
  autoplay: {
    need: ({ state, options }) => state.get().mode === 'auto' || !!options.hint,
    load: () => import('../features/autoplay'),
  },
  sound: { need: ({ view }) => view.get().soundOn, load: () => import('../features/sound') },
  gamepad: { need: ({ view }) => view.get().hasGamepad, load: () => import('../features/gamepad') },
  persistence: {
    need: ({ options }) => options.persistKey,
    load: () => import('../features/persistence'),
  },
};

function runFeature(session: Session, root: HTMLElement, name: string, loader: Loader): Cleanup {
  let current: unknown;
  let detach: Cleanup | undefined;

  function switchTo(needed: unknown): void {
    if (needed === current) return;
    current = needed;
    detach?.();
    detach = undefined;
    if (!needed) return;
    loader.load().then((feature) => {
      if (current !== needed) return;
      refreshLabels(session, { ...session.view.get().features, [name]: feature });
      detach ??= feature.attach?.(session, root);
    });
  }

  return combine(
    watch(session, () => switchTo(loader.need(session))),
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
    listen(root, 'focusin', () => {
      session.view.set({ isInUse: true });
      lookForGamepad();
    }),
    listen(root, 'pointerdown', () => {
      session.hadGesture = true;
    }),
    ...Object.entries(LOADERS).map(([name, loader]) => runFeature(session, root, name, loader)),
  );
}
