import type { Action } from '@minofall/engine';
import type { Seat } from '../../runtime/seat';

const LIT_MS = 300;

interface KeyLights {
  light(action: Action): void;
  /** Lets time pass. A CSS animation instead would restyle the key in every frame. */
  advance(ms: number): void;
  clear(): void;
}

/** Lights the key and the button of an action, with no React render. */
export function createKeyLights(seat: Seat, root: HTMLElement): KeyLights {
  let lit: Element[] = [];
  let msLeft = 0;

  function clear(): void {
    for (const element of lit) element.removeAttribute('data-pressed');
    lit = [];
  }

  return {
    clear,
    light(action) {
      const isOnlyTurn = action.startsWith('rotateC') && seat.state.get().rules.onlyDirection;
      const selector = isOnlyTurn ? '[data-command^=rotateC]' : `[data-command=${action}]`;
      clear();
      lit = [...root.querySelectorAll(selector)];
      for (const element of lit) element.setAttribute('data-pressed', '');
      msLeft = LIT_MS;
    },
    advance(ms) {
      msLeft -= ms;
      if (msLeft <= 0) clear();
    },
  };
}
