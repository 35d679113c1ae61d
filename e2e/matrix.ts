// A test that is tagged `@matrix` tries its hardest cases for a change, and all of them for a release.

const IS_RELEASE = !!process.env.MINOFALL_RELEASE;

export const MATRIX = { tag: '@matrix' };

export function casesOf<Case>(hardest: Case[], others: Case[]): Case[] {
  return IS_RELEASE ? [...hardest, ...others] : hardest;
}
