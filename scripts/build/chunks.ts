import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';

/** The same for a file and for each way to import it. */
const moduleOf = (path: string): string => path.replace(/([\\/]index)?(\.tsx?)?$/, '');

/**
 * Keeps `main` and all that it imports in one chunk, which the lazy chunks share.
 *
 * esbuild makes a chunk for each combination of entries that reach a module, and many small files
 * compress badly. So every entry and lazy module is given an import of `main`.
 */
export function oneMainChunk(main: string): Plugin {
  return {
    name: 'one-main-chunk',
    setup(bundler) {
      bundler.initialOptions.logOverride = { 'ignored-bare-import': 'silent' };
      const entries = new Set<string>();
      bundler.onResolve({ filter: /./ }, ({ kind, path, resolveDir }) => {
        const startsChunk = kind === 'dynamic-import' || kind === 'entry-point';
        if (startsChunk) entries.add(moduleOf(resolve(resolveDir, path)));
        return null;
      });
      bundler.onLoad({ filter: /\.tsx?$/ }, async ({ path }) => {
        if (!entries.has(moduleOf(path))) return null;
        const contents = `${await readFile(path, 'utf8')}\nimport ${JSON.stringify(main)};`;
        return { contents, loader: 'default' };
      });
    },
  };
}
