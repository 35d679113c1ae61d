import type { Game } from '@minofall/engine';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

/** How long after a key-down the page changed. */
export interface Response {
  /** 1 is the first frame drawn after the key. */
  readonly frames: number;
  readonly ms: number;
}

const GIVE_UP_FRAMES = 30;

const container = document.body.appendChild(document.createElement('main'));
const root = createRoot(container);

export const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
const render = (node: ReactNode): void => flushSync(() => root.render(node));

async function timeResponse(): Promise<Response> {
  const pressedAt = performance.now();
  let changedAt: number | undefined;
  const observer = new MutationObserver(() => {
    changedAt ??= performance.now();
  });
  observer.observe(container, { subtree: true, attributes: true, childList: true });
  for (let frames = 1; frames <= GIVE_UP_FRAMES; frames++) {
    await nextFrame();
    if (changedAt === undefined) continue;
    observer.disconnect();
    return { frames, ms: changedAt - pressedAt };
  }
  throw new Error('A key changed nothing on the page.');
}

function createHarness(app: ReactNode) {
  let response: Promise<Response> | undefined;
  return {
    mount: (): void => render(app),
    /** Each game lives long enough for its effects to run and its lazy code to attach. */
    async mountAndUnmount(times: number): Promise<void> {
      for (let time = 0; time < times; time++) {
        render(app);
        await nextTask();
        await nextTask();
        render(null);
      }
      await nextFrame();
    },
    watchKeys(): void {
      const onKeyDown = (): void => {
        response = timeResponse();
      };
      window.addEventListener('keydown', onKeyDown, { capture: true });
    },
    lastResponse: (): Promise<Response> | undefined => response,
    /** Puts a mark in the trace at the start of each frame. */
    async markFrames(): Promise<never> {
      for (;;) {
        await nextFrame();
        performance.mark('frame');
      }
    },
  };
}

declare global {
  var harness: ReturnType<typeof createHarness>;
  var played: Game;
}

/** Lets the benchmarks drive `app`. */
export function offer(app: ReactNode): void {
  globalThis.harness = createHarness(app);
}

/** For `onStart`: lets the benchmarks read the game. */
export function offerGame(game: Game): void {
  globalThis.played = game;
}
