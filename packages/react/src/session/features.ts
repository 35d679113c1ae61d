import type { TetrisLabels } from '../labels/labels';
import { type Cleanup, combine } from './dom';
import { refreshLabels, type Session, watch } from './session';

/** Code that loads only when a game needs it, with the styles and English strings that it uses. */
export interface Feature {
  attach?(session: Session, root: HTMLElement): Cleanup;
  readonly styles?: string;
  readonly labels?: Partial<TetrisLabels>;
}

export type PlayFeature = typeof import('../features/play');

export type LoadedFeatures = Readonly<Record<string, Feature>> & { readonly play?: PlayFeature };

export function attachFeature(
  session: Session,
  root: HTMLElement,
  name: string,
  feature: Feature,
): Cleanup | undefined {
  refreshLabels(session, { ...session.view.get().features, [name]: feature });
  return feature.attach?.(session, root);
}

/** Calls `use` now if the play feature has loaded, and otherwise when it has. */
export function withPlayFeature(session: Session, use: (play: PlayFeature) => void): void {
  const { play } = session.view.get().features;
  if (play) use(play);
  else import('../features/play').then(use);
}

/** Loads the play feature once the game is in use. That feature loads the others. */
export function runPlayFeature(session: Session, root: HTMLElement): Cleanup {
  let isLoading = false;
  let isConnected = true;
  let detach: Cleanup | undefined;
  const unwatch = watch(session, () => {
    const { persistKey, patterns } = session.options;
    if (isLoading || !(session.view.get().isInUse || persistKey || patterns)) return;
    isLoading = true;
    withPlayFeature(session, (play) => {
      if (isConnected) detach = attachFeature(session, root, 'play', play);
    });
  });
  return combine(unwatch, () => {
    isConnected = false;
    detach?.();
  });
}
