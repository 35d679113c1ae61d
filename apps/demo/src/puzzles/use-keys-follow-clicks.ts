import { type RefObject, useEffect } from 'react';

const KEEPS_FOCUS = 'a, button, input, textarea, [popover]';

/**
 * A game hears keys only while it has the focus, and a click on plain text takes that away. This
 * gives it back: to the game around `inner`, or to the main button of a solved puzzle.
 */
export function useKeysFollowClicks(inner: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const listening = new AbortController();
    const giveBack = ({ target }: Event): void => {
      if (target instanceof Element && target.closest(KEEPS_FOCUS)) return;
      const next = inner.current?.querySelector<HTMLElement>('.solved-card .primary');
      (next ?? inner.current?.closest<HTMLElement>('[data-minofall]'))?.focus();
    };
    for (const type of ['click', 'auxclick', 'contextmenu']) {
      addEventListener(type, giveBack, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [inner]);
}
