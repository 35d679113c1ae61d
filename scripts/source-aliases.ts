import { ENTRIES } from './packages.ts';

/**
 * Points the package names at their sources, so that nothing needs a build first. An alias also
 * matches the paths under it, so the longest come first.
 */
export const sourceAliases: Record<string, string> = Object.fromEntries(
  [...ENTRIES]
    .sort((a, b) => b.specifier.length - a.specifier.length)
    .map(({ specifier, source }) => [specifier, source]),
);
