import type { TetrisFeature } from '../../runtime/feature';
import { playMusic } from './music';

/** A quiet, synthesised tune that quickens with the level. It plays while sound is on. */
export const music: TetrisFeature = {
  name: 'music',
  needs: ['sound'],
  configure: ({ settingNames }) =>
    settingNames.includes('volume') ? { settingNames: [...settingNames, 'music'] } : {},
  attach: (runtime) => (root) => playMusic(runtime, root),
};
