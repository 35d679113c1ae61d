// Follows whether the player has the game in focus and in sight.
import { clockOf } from '../clock';
import {
  type Cleanup,
  combine,
  focusedNear,
  focusQuietly,
  hasFocus,
  listen,
  windowOf,
} from '../dom';
import type { Notices } from '../notices';
import type { Runtime } from '../runtime';
import { onChange } from '../store';
import { revealOnPlay } from './reveal';

/** Pauses the game if a person is playing it. The bot and replays go on. */
function interrupt(runtime: Runtime): void {
  if (!runtime.isPersonPlaying) return;
  runtime.releaseKeys();
  runtime.requestPause(true);
}

/** `<Activity>` hides its content this way, before it cleans up the effects in it. */
function isHiddenByReact(root: HTMLElement): boolean {
  return !!root.closest('[style*="display: none"]');
}

/** Runs the clock while the game is in sight, and pauses it when its player leaves. */
export function followFocusAndVisibility(runtime: Runtime, root: HTMLElement): Cleanup {
  const window = windowOf(root);
  const { document, IntersectionObserver } = window;
  let isOnScreen = true;
  // An element that is hidden can lose focus without any event, so this remembers that it had it.
  let isFocused = hasFocus(root);

  function updateClock(): void {
    // Keys reach a focused game that is resumed off screen, so its time must pass there too.
    const takesKeys = isFocused && runtime.config.get().mode === 'manual';
    runtime.setClock((isOnScreen || takesKeys) && !document.hidden ? clockOf(window) : null);
  }

  function onVisibilityChange(): void {
    if (document.hidden || (!isOnScreen && isFocused)) interrupt(runtime);
    updateClock();
  }

  function setFocused(isInside: boolean): void {
    isFocused = isInside;
    if (!isFocused) interrupt(runtime);
    if (!isOnScreen) updateClock();
  }

  const observer =
    IntersectionObserver &&
    new IntersectionObserver((entries) => {
      isOnScreen = !!entries.at(-1)?.isIntersecting;
      onVisibilityChange();
    });
  observer?.observe(root);
  runtime.setClock(clockOf(window));

  return combine(
    listen(document, 'visibilitychange', onVisibilityChange),
    listen(window, 'blur', () => interrupt(runtime)),
    listen(root, 'focusin', () => setFocused(true)),
    listen(root, 'focusout', (event) => setFocused(root.contains(event.relatedTarget as Node))),
    onChange(runtime.config, ({ mode }) => mode, updateClock),
    revealOnPlay(runtime, root),
    () => {
      observer?.disconnect();
      runtime.setClock(null);
      // No listener is left to hear a key come up.
      runtime.releaseKeys();
      if (isHiddenByReact(root)) interrupt(runtime);
    },
  );
}

/**
 * Moves focus off a screen or button that may be about to go, or it would fall out of the game.
 * Call this before any part listens to the runtime, so that it runs before React removes anything.
 * It returns the function that moves focus off a screen, for other changes that need it.
 */
export function keepFocusInside(
  runtime: Runtime,
  notices: Notices,
  root: { current: HTMLElement | null },
): () => void {
  const moveFocusOff = (selector: string) => (): void => {
    const holder = root.current && focusedNear(root.current)?.closest(selector);
    if (holder && root.current?.contains(holder)) focusQuietly(root.current);
  };
  const leaveScreen = moveFocusOff(
    '.minofall-overlay,.minofall-card,.minofall-lines,.minofall-toolbar',
  );
  onChange(runtime.view, ({ screen }) => screen, leaveScreen);
  onChange(runtime.view, ({ game }) => game, leaveScreen);
  onChange(runtime.config, ({ hasMenus }) => hasMenus, leaveScreen);
  onChange(
    notices,
    (all) => Object.values(all).filter(Boolean).length,
    moveFocusOff('.minofall-notices'),
  );
  onChange(runtime.subscreen, ({ name }) => name, leaveScreen);
  return leaveScreen;
}
