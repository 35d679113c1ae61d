import type { Options } from 'tsup';
import { sharedOptions } from '../../scripts/build/options.ts';
import { fromRoot } from '../../scripts/paths.ts';

const inPackage = (path: string): string => fromRoot('packages/engine', path);

export default {
  ...sharedOptions,
  entry: {
    index: inPackage('src/index.ts'),
    bot: inPackage('src/bot/index.ts'),
    replay: inPackage('src/replay/index.ts'),
  },
  outDir: inPackage('dist'),
  tsconfig: inPackage('tsconfig.json'),
  dts: true,
  // Each entry stands alone. Replays need every rule set, and esbuild would put any module that
  // they share with the main entry into an app's first load, even if replays load later.
  splitting: false,
} satisfies Options;
