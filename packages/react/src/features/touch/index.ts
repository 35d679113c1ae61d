import type { TetrisFeature } from '../../runtime/feature';
import { GestureTipLayer } from './GestureTip';
import tipCss from './gesture-tip.css?inline';
import { listenToTouch } from './touch';

/** Gestures play the game. The buttons for a finger are a part, `<TetrisTouchControls>`. */
export const touch: TetrisFeature = {
  name: 'touch',
  configure: ({ settingNames }) => ({
    settingNames: [...settingNames, 'sensitivity', 'touchButtons', 'leftHanded', 'repeat'],
  }),
  attach: (runtime) => (root) => listenToTouch(runtime, root),
  BoardLayer: GestureTipLayer,
  boardCss: tipCss,
};
