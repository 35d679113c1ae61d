import { after } from './timers';

/** Work that stops every few milliseconds, with the share of it that is done if it can tell. */
export type Job<Result> = Generator<number | undefined, Result>;

/** The options of work that runs in slices. */
export interface SliceOptions {
  /** Gets the share that is done, from 0 to 1, after each slice. */
  readonly onProgress?: ((share: number) => void) | undefined;
  /** An `AbortSignal`. Once it is aborted, the work stops and the promise rejects with its reason. */
  readonly signal?: { throwIfAborted(): void } | undefined;
}

/** Half a frame. */
const SLICE_MS = 8;

export function runAtOnce<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** Each slice is a task of its own, the first too. How the work is cut never changes its result. */
export async function runInSlices<Result>(
  job: Job<Result>,
  { onProgress, signal }: SliceOptions = {},
): Promise<Result> {
  let share = 0;
  for (;;) {
    await new Promise<void>((resolve) => after(0, resolve));
    signal?.throwIfAborted();
    const end = Date.now() + SLICE_MS;
    let step: IteratorResult<number | undefined, Result>;
    do {
      step = job.next();
      share = step.done ? 1 : (step.value ?? share);
    } while (!step.done && Date.now() < end);
    onProgress?.(share);
    if (step.done) return step.value;
  }
}
