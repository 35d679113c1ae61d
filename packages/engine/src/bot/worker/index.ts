// The entry `@minofall/engine/bot-worker`: the script of the worker that `createWorkerBot` talks to.
import type { Reply, Request } from './messages';
import { createServer } from './serve';

declare function addEventListener(
  type: 'message',
  listener: (event: { data: Request }) => void,
): void;
declare function postMessage(reply: Reply): void;

// Imported by a page or a server, it does nothing.
if ('WorkerGlobalScope' in globalThis) {
  const answer = createServer();
  addEventListener('message', ({ data }) => postMessage(answer(data)));
}
