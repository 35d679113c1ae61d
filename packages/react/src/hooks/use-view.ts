import { useEffect } from 'react';
import type { TetrisLabels } from '../labels/labels';
import type { PlayFeature } from '../session/features';
import type { Session, SessionEvent, View } from '../session/session';
import { useScope } from './context';
import { useStore } from './use-store';

export function useSession(): Session {
  return useScope('This part').session;
}

export function useView<Selected>(selector: (view: View) => Selected): Selected {
  return useStore(useSession().view, selector);
}

export function usePlayFeature(): PlayFeature | undefined {
  return useView((view) => view.features.play);
}

export function useLabels(): TetrisLabels {
  return useView((view) => view.labels);
}

/** `createListener` runs once for each mount, so it can keep what it needs between events. */
export function useEvents(
  createListener: (session: Session) => (event: SessionEvent) => void,
): void {
  const session = useSession();
  useEffect(() => session.events.subscribe(createListener(session)), [session]);
}
