import type { TetrisKeymap } from '../../runtime/commands';
import { combine } from '../../runtime/dom';
import type { TetrisFeature } from '../../runtime/feature';
import { heldInputsOf } from '../../runtime/input/held';
import { checkKeys } from '../../runtime/settings-checks';
import { listenToKeys } from './keyboard';

export interface KeyboardProps {
  /** Replaces the keys of any command, as lists of `KeyboardEvent.code` values. */
  keymap?: TetrisKeymap | undefined;
}

/** Keys play the game and work its screens, while focus is inside it. */
export const keyboard: TetrisFeature<KeyboardProps> = {
  name: 'keyboard',
  props: { keymap: checkKeys },
  configure: ({ props, settingNames }) => ({
    keymap: props.keymap ?? {},
    settingNames: [...settingNames, 'keys', 'repeat'],
  }),
  attach(runtime) {
    const held = heldInputsOf(runtime);
    return (root) => combine(held.connect(root), listenToKeys(runtime, root, held));
  },
};
