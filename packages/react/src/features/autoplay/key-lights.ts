import type { Action } from '@minofall/engine';
import type { Session } from '../../session/session';

/** Returns a function that lights the key and the button of an action, with no React render. */
export function createKeyLighter(session: Session, root: HTMLElement): (action: Action) => void {
  let lit: Element[] = [];
  let isOdd = false;
  return (action) => {
    const isOnlyTurn = action.startsWith('rotate') && session.state.get().rules.onlyDirection;
    for (const element of lit) element.removeAttribute('data-pressed');
    lit = [
      ...root.querySelectorAll(isOnlyTurn ? '[data-command^=rotate]' : `[data-command=${action}]`),
    ];
    // A value that differs from the last restarts the CSS animation, without a timer.
    isOdd = !isOdd;
    for (const element of lit) element.setAttribute('data-pressed', isOdd ? 'odd' : 'even');
  };
}
