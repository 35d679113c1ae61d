import { Tetris } from '@minofall/react';
import { defineElement } from './element';
import { GAME, REPLAY, VERSUS } from './members';

// A server has no custom elements.
if (globalThis.customElements) {
  defineElement(GAME, { Preset: Tetris });
  defineElement(VERSUS, () => import('./on-demand/versus'));
  defineElement(REPLAY, () => import('./on-demand/replay'));
}
