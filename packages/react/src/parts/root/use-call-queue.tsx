import { type ReactNode, useEffect, useLayoutEffect, useReducer } from 'react';
import type { CallQueue } from '../../runtime/call-queue';

/** A component of its own, since React 18 warns of a layout effect on a server. */
function Flush({ queue }: { readonly queue: CallQueue }): ReactNode {
  useLayoutEffect(queue.flush, []);
  return null;
}

/** Returns what to render, so that the calls run before the render that they wait for is painted. */
export function useCallQueue(queue: CallQueue): ReactNode {
  const [requests, requestRender] = useReducer((count) => count + 1, 0);
  useEffect(() => {
    queue.requestRender = requestRender;
    return () => {
      queue.requestRender = undefined;
      // A root that is hidden or unmounted gets no further render to wait for.
      queue.flush();
    };
  }, [queue]);
  return requests > 0 && <Flush key={requests} queue={queue} />;
}
