import { type ReactNode, useEffect, useRef } from 'react';
import { useRuntime } from '../../parts/scope';
import type { TetrisFeature } from '../../runtime/feature';
import { type Rewording, speakGame } from './speech';

export function createSpeech(reword?: Rewording): TetrisFeature {
  function LiveRegion(): ReactNode {
    const runtime = useRuntime();
    const region = useRef<HTMLDivElement>(null);
    useEffect(() => speakGame(runtime, region.current as HTMLDivElement, reword), [runtime]);
    return <div ref={region} className="minofall-unseen" role="status" aria-live="polite" />;
  }
  return {
    name: 'speech',
    configure: ({ commands }) => ({ commands: [...commands, 'describe', 'readRow', 'readColumn'] }),
    Part: LiveRegion,
  };
}

/** Tells a screen reader what happens, and reads the board when the player asks. */
export const speech = /* @__PURE__ */ createSpeech();
