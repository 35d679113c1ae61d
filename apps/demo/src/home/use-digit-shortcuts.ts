import { useEffect } from 'react';
import { navigate } from '../links/navigation';

const TAKES_KEYS_SELECTOR = '[data-minofall], input, textarea, select, [contenteditable]';

function isShortcut({ ctrlKey, metaKey, altKey, repeat, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || repeat) return false;
  return !(target instanceof Element && target.closest(TAKES_KEYS_SELECTOR));
}

// By position first, as a French keyboard needs Shift for its digits.
function digitOf({ code, key }: KeyboardEvent): number {
  return Number(/^Digit(\d)$/.exec(code)?.[1] ?? key);
}

/** Key 1 follows the first link, key 2 the second, unless a game or a field has the focus. */
export function useDigitShortcuts(hrefs: readonly string[]): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const href = hrefs[digitOf(event) - 1];
      if (!href || !isShortcut(event)) return;
      event.preventDefault();
      navigate(href);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [hrefs]);
}
