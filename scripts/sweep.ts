/** Whether the unit tests run as for a release: every sweep in full, and each file in a new process. */
export const IS_THOROUGH = !!process.env.THOROUGH;

/**
 * How many cases a long seeded test tries. The usual ones are the first of the thorough ones.
 * `RUNS` in the environment overrides both.
 */
export function sweep(usual: number, thorough: number): number {
  return Number(process.env.RUNS ?? (IS_THOROUGH ? thorough : usual));
}
