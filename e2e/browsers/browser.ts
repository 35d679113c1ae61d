import { setTimeout } from 'node:timers/promises';

/** What the shared games need of a browser. Its window is at least 640 by 680 pixels. */
export interface Browser {
  goto(address: string): Promise<unknown>;
  /** Runs a function in the page. Its argument and result must be plain data. */
  evaluate<Given, Result>(run: (given: Given) => Result, given?: Given): Promise<Result>;
  /** Presses and releases a real key, named as in `KeyboardEvent.key`. */
  press(key: string): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  screenshot(path: string): Promise<unknown>;
  close(): Promise<unknown>;
}

const PATIENCE_MS = 30_000;
const POLL_MS = 20;

export async function until(what: string, isSo: () => Promise<unknown>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}.`);
    await setTimeout(POLL_MS);
  }
}
