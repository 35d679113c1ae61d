import { oneOf } from '../../runtime/checks';
import { onCommand } from '../../runtime/controls';
import { focusQuietly } from '../../runtime/dom';
import type { TetrisFeature } from '../../runtime/feature';
import { BossScreen } from './BossScreen';
import type { BossProps } from './options';

/** A key hides the game behind a prompt. Quatris has one, and `keymap` can give any game one. */
export const boss: TetrisFeature<BossProps> = {
  name: 'boss',
  props: { bossCovers: /* @__PURE__ */ oneOf(['component', 'window']) },
  configure: ({ commands }) => ({ commands: [...commands, 'boss'] }),
  attach: (runtime) => (root) =>
    onCommand(runtime, 'boss', () => {
      // Everything else in the game is about to be hidden, and would lose focus.
      focusQuietly(root);
      runtime.suspend();
    }),
  Part: BossScreen,
};
