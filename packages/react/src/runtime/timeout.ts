/** How long the host's server has to answer. */
const TIMEOUT_MS = 15_000;

/** Calls a function of the host's, and rejects if it throws or hangs. `name` is for the error. */
export async function withTimeout<T>(
  name: string,
  request: (signal: AbortSignal) => T | Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const { signal } = controller;
  const timer = setTimeout(() => {
    controller.abort(new Error(`Minofall: ${name} gave no answer in ${TIMEOUT_MS / 1000} s.`));
  }, TIMEOUT_MS);
  // The host may ignore the signal, so the wait ends by itself too.
  const givenUp = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
  });
  try {
    return await Promise.race([request(signal), givenUp]);
  } finally {
    clearTimeout(timer);
  }
}
