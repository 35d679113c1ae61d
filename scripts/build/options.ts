import type { Options } from 'tsup';

/** The tsup options that the packages share. Their paths are absolute, to work from any folder. */
export const sharedOptions: Options = {
  format: ['esm', 'cjs'],
  target: 'es2022',
  platform: 'neutral',
  config: false,
  silent: true,
};
