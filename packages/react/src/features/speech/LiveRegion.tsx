import { type ReactNode, useEffect, useRef } from 'react';
import { useScope } from '../../parts/scope';
import { type Rewording, speakGame } from './speech';

export function LiveRegion({ reword }: { readonly reword?: Rewording }): ReactNode {
  const { seat } = useScope();
  const region = useRef<HTMLDivElement>(null);
  useEffect(() => speakGame(seat, region.current as HTMLDivElement, reword), [seat, reword]);
  return <div ref={region} className="minofall-unseen" role="status" aria-live="polite" />;
}
