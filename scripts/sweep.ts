/** Whether the tests run as for a release: every case, and each file of unit tests in a new process. */
export const IS_RELEASE = !!process.env.MINOFALL_RELEASE;

/**
 * How many cases a long seeded test tries. The usual ones are the first of the release's.
 * `RUNS` in the environment overrides both.
 */
export function sweep(usual: number, release: number): number {
  return Number(process.env.RUNS ?? (IS_RELEASE ? release : usual));
}
