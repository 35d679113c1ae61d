import { useEffect } from 'react';
import { BOSS_KEY, GAMES } from '../games';
import type { Route } from '../links/route';

const TEXT_FIELDS = 'input:not([type=radio], [type=checkbox]), textarea, [contenteditable]';
const CONTROLS = 'a, button, input, select, summary';

/** The boss keys that the player has set, in the format that the component stores. */
function ownBossKeys(): unknown {
  try {
    return JSON.parse(localStorage.getItem('minofall.settings') ?? '{}').keys?.boss;
  } catch {
    return undefined;
  }
}

/** Enter and Space press a control of the page, and start a game unless one is paused. */
function hasOtherUse({ key }: KeyboardEvent, target: Element, game: HTMLElement): boolean {
  if (target.closest(TEXT_FIELDS)) return true;
  const isActivating = key === 'Enter' || key === ' ';
  return isActivating && (!!target.closest(CONTROLS) || game.dataset.status !== 'paused');
}

/** A game hears keys only while it has the focus, so its page passes the boss key on to it. */
export function useBossKey(route: Route): void {
  const rules = route.page === 'play' ? GAMES[route.game].rules : undefined;
  useEffect(() => {
    if (!rules) return;
    const ofRules = rules.keys?.boss ?? [];
    function onKeyDown(event: KeyboardEvent): void {
      const { code, key, ctrlKey, metaKey, altKey, repeat } = event;
      const target = event.target as Element;
      const game = document.querySelector<HTMLElement>('[data-minofall]');
      if (!game || game.contains(target) || ctrlKey || metaKey || altKey || repeat) return;
      const own = ownBossKeys();
      const codes = Array.isArray(own) ? own : [...ofRules, BOSS_KEY];
      if (!codes.includes(code) || hasOtherUse(event, target, game)) return;
      event.preventDefault();
      game.focus({ preventScroll: true });
      game.dispatchEvent(new KeyboardEvent('keydown', { code, key, bubbles: true }));
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [rules]);
}
