import { type RefObject, useEffect } from 'react';

const BROWSER_KEYS = /^(Tab|Shift|Control|Alt|Meta|F\d+)$/;

function isMeantForGame(event: Event): boolean {
  const isOnButton = event.target instanceof Element && event.target.matches('a, .button');
  if (!(event instanceof KeyboardEvent)) return !isOnButton;
  const { key, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || BROWSER_KEYS.test(key)) return false;
  return !(isOnButton && (key === 'Enter' || key === ' '));
}

/** While `interrupt` is given, a key or a tap calls it and never reaches the game around `inner`. */
export function useInterruption(
  inner: RefObject<HTMLElement | null>,
  interrupt: (() => void) | undefined,
): void {
  useEffect(() => {
    const root = inner.current?.closest('[data-minofall]');
    if (!root || !interrupt) return;
    const listening = new AbortController();
    const onInput = (event: Event): void => {
      if (!isMeantForGame(event)) return;
      event.stopPropagation();
      const isKey = event instanceof KeyboardEvent;
      if (isKey) event.preventDefault();
      // The key that pressed "Show me" may still be down.
      if (!(isKey && event.repeat)) interrupt();
    };
    for (const type of ['keydown', 'pointerdown']) {
      root.addEventListener(type, onInput, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [inner, interrupt]);
}
