import { type ReactNode, useEffect, useRef } from 'react';
import { useScope } from '../parts/scope';
import { speakGame } from './speech';

export function LiveRegion(): ReactNode {
  const { seat } = useScope();
  const region = useRef<HTMLDivElement>(null);
  useEffect(() => speakGame(seat, region.current as HTMLDivElement), [seat]);
  return <div ref={region} className="minofall-unseen" role="status" aria-live="polite" />;
}
