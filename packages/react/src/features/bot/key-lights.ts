import type { Action } from '@minofall/engine';
import type { Runtime } from '../../runtime/runtime';

const LIT_MS = 300;

interface KeyLights {
  light(action: Action): void;
  clear(): void;
}

/** Lights the key and the button of an action, with no React render. */
export function createKeyLights(runtime: Runtime, root: HTMLElement): KeyLights {
  let lit: Element[] = [];
  /** A CSS animation in its place would restyle the key in every frame. */
  let timer: ReturnType<typeof setTimeout> | undefined;

  function clear(): void {
    clearTimeout(timer);
    for (const element of lit) element.removeAttribute('data-pressed');
    lit = [];
  }

  return {
    clear,
    light(action) {
      const isOnlyTurn = action.startsWith('rotateC') && runtime.state.get().rules.onlyDirection;
      const selector = isOnlyTurn ? '[data-command^=rotateC]' : `[data-command=${action}]`;
      clear();
      lit = [...root.querySelectorAll(selector)];
      for (const element of lit) element.setAttribute('data-pressed', '');
      timer = setTimeout(clear, LIT_MS);
    },
  };
}
