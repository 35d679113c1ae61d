import type { Options } from 'tsup';
import { packageOptions } from '../../scripts/build/options.ts';
import { fromRoot } from '../../scripts/paths.ts';

export default {
  ...packageOptions('engine', {
    index: 'index.ts',
    bot: 'bot/index.ts',
    replay: 'replay/index.ts',
  }),
  tsconfig: fromRoot('packages/engine/tsconfig.json'),
  // Each entry stands alone. Replays need every rule set, and esbuild would put any module that
  // they share with the main entry into an app's first load, even if replays load later.
  splitting: false,
} satisfies Options;
