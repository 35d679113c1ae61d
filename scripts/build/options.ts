import type { Options } from 'tsup';
import { fromRoot } from '../paths.ts';

/** The tsup options that the packages share. Paths are absolute, so any folder can run a build. */
export function packageOptions(folder: string, entries: Record<string, string>): Options {
  const sources = Object.entries(entries).map(([name, path]) => [
    name,
    fromRoot('packages', folder, 'src', path),
  ]);
  return {
    entry: Object.fromEntries(sources),
    outDir: fromRoot('packages', folder, 'dist'),
    format: ['esm', 'cjs'],
    target: 'es2022',
    platform: 'neutral',
    dts: true,
    clean: true,
    silent: true,
  };
}
