import type { TetrisFeature } from '../../runtime/feature';
import { listenToGamepads } from './gamepad';

/** Gamepads play the game and work its screens, while focus is inside it. */
export const gamepad: TetrisFeature = {
  name: 'gamepad',
  configure: ({ settingNames }) => ({ settingNames: [...settingNames, 'buttons', 'repeat'] }),
  attach: listenToGamepads,
};
