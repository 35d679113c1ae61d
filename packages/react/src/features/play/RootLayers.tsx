import { type ReactNode, useEffect, useRef } from 'react';
import { useSession, useView } from '../../hooks/use-view';
import { announce } from './announcements';
import { BossScreen } from './BossScreen';

/** What every root has, whatever its layout: the boss screen and the live region. */
export function RootLayers(): ReactNode {
  const session = useSession();
  const region = useRef<HTMLDivElement>(null);
  const showsBoss = useView((view) => view.cover === 'boss');
  useEffect(() => {
    if (region.current) return announce(session, region.current);
  }, [session]);
  if (session.isReplay) return null;
  return (
    <>
      {showsBoss && <BossScreen />}
      <div ref={region} className="minofall-unseen" role="status" aria-live="polite" />
    </>
  );
}
