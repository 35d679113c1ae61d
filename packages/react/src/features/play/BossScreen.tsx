import { type ReactNode, useEffect, useRef } from 'react';
import { useLabels, useSession, useView } from '../../hooks/use-view';
import { hideBoss } from './boss';

export function BossScreen(): ReactNode {
  const session = useSession();
  const ref = useRef<HTMLDivElement>(null);
  const coversWindow = useView((view) => view.options.bossCovers === 'window');
  // The top layer is above every stacking context of the page, and outside its transforms.
  useEffect(() => {
    if (coversWindow) ref.current?.showPopover?.();
  }, [coversWindow]);
  return (
    <div
      ref={ref}
      className="minofall-boss"
      data-screen="boss"
      popover={coversWindow ? 'manual' : undefined}
      onPointerUp={({ pointerType }) => pointerType !== 'mouse' && hideBoss(session)}
    >
      {useLabels().bossPrompt}
    </div>
  );
}
