import { guard } from './guard-callbacks';

/**
 * The handler that asks for a game may have set props for it, which React has yet to render. So a
 * start waits for that render, and later calls wait behind it.
 */
export class CallQueue {
  /** Asks React for a render, which calls `flush`. It is there while the root is mounted. */
  requestRender: (() => void) | undefined;
  #waiting: (() => void)[] | undefined;
  #frame = 0;

  afterRender(call: () => void): void {
    if (this.requestRender && !this.#waiting) {
      this.#waiting = [];
      this.requestRender();
      // A transition can put that render off for as long as a request takes.
      this.#frame = requestAnimationFrame(() => {
        this.#frame = requestAnimationFrame(this.flush);
      });
    }
    this.inTurn(call);
  }

  inTurn(call: () => void): void {
    // Its caller has gone by then, and an error must not come out of the host's render.
    if (this.#waiting) this.#waiting.push(guard(call));
    else call();
  }

  readonly flush = (): void => {
    const waiting = this.#waiting;
    if (!waiting) return;
    this.#waiting = undefined;
    cancelAnimationFrame(this.#frame);
    for (const call of waiting) call();
  };
}
