// Which cases run for every change, and which only for a release.
import { IS_RELEASE } from '../scripts/sweep.ts';

/** For a test whose cases come from `casesOf`, so that the release command finds it. */
export const MATRIX = { tag: '@matrix' };

/** For a slow test of what a quicker one has tried in part. */
export const RELEASE_ONLY = { tag: '@release' };

export function casesOf<Case>(hardest: Case[], others: Case[]): Case[] {
  return IS_RELEASE ? [...hardest, ...others] : hardest;
}
