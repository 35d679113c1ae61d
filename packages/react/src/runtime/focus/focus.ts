// Follows whether the player has the game in focus and in sight.
import { clockOf } from '../clock';
import {
  type Cleanup,
  combine,
  findAround,
  focusedNear,
  focusQuietly,
  hasFocus,
  isInside,
  listen,
  windowOf,
} from '../dom';
import type { Notices } from '../notices';
import type { Seat } from '../seat';
import { onChange } from '../store';
import { followButtonPresses } from './button-press';
import { revealOnPlay } from './reveal';

/** Pauses the game if a person is playing it. The bot and replays go on. */
function interrupt(seat: Seat): void {
  if (!seat.isPersonPlaying) return;
  seat.releaseKeys();
  seat.requestPause(true);
}

/** `<Activity>` hides its content this way, before it cleans up the effects in it. */
function isHiddenByReact(root: HTMLElement): boolean {
  return !!root.closest('[style*="display: none"]');
}

/** Runs the clock while the game is in sight, and pauses it when its player leaves. */
export function followFocusAndVisibility(seat: Seat, root: HTMLElement): Cleanup {
  const window = windowOf(root);
  const { document, IntersectionObserver } = window;
  let isOnScreen = true;
  // An element that is hidden can lose focus without any event, so this remembers that it had it.
  let isFocused = hasFocus(root);
  const presses = followButtonPresses(root);

  function updateClock(): void {
    // Keys reach a focused game that is resumed off screen, so its time must pass there too.
    const takesKeys = isFocused && seat.preferences.get().mode === 'manual';
    seat.setClock((isOnScreen || takesKeys) && !document.hidden ? clockOf(window) : null);
  }

  function onVisibilityChange(): void {
    if (document.hidden || (!isOnScreen && isFocused)) interrupt(seat);
    updateClock();
  }

  /** A button that takes focus may toggle the pause, so its click must find the game in play. */
  function onLeave(): void {
    const { game, isPersonPlaying } = seat;
    if (isPersonPlaying) seat.releaseKeys();
    presses.afterClick(() => {
      // A game that the click has started or resumed goes on.
      if (isPersonPlaying && seat.game === game) interrupt(seat);
      if (!isOnScreen) updateClock();
    });
  }

  function onFocusIn(): void {
    isFocused = true;
    presses.cancel();
    if (!isOnScreen) updateClock();
  }

  function onFocusOut({ relatedTarget }: FocusEvent): void {
    isFocused = isInside(root, relatedTarget);
    if (!isFocused) onLeave();
  }

  const observer =
    IntersectionObserver &&
    new IntersectionObserver((entries) => {
      isOnScreen = !!entries.at(-1)?.isIntersecting;
      onVisibilityChange();
    });
  observer?.observe(root);
  seat.setClock(clockOf(window));

  return combine(
    listen(document, 'visibilitychange', onVisibilityChange),
    listen(window, 'blur', onLeave),
    listen(root, 'focusin', onFocusIn),
    listen(root, 'focusout', onFocusOut),
    presses.detach,
    onChange(seat.preferences, ({ mode }) => mode, updateClock),
    revealOnPlay(seat, root),
    () => {
      observer?.disconnect();
      seat.setClock(null);
      // No listener is left to hear a key come up.
      seat.releaseKeys();
      if (isHiddenByReact(root)) interrupt(seat);
    },
  );
}

/**
 * Moves focus off a screen or button that may be about to go, or it would fall out of the game.
 * Call this before any part listens to the seat, so that it runs before React removes anything.
 * It returns the function that moves focus off a screen, for other changes that need it.
 */
export function keepFocusInside(
  seat: Seat,
  notices: Notices,
  root: { current: HTMLElement | null },
): () => void {
  const moveFocusOff = (selector: string) => (): void => {
    const game = root.current;
    const focused = game && focusedNear(game);
    if (focused && isInside(game, findAround(focused, selector))) focusQuietly(game);
  };
  const leaveScreen = moveFocusOff(
    '.minofall-overlay,.minofall-card,.minofall-lines,.minofall-toolbar',
  );
  onChange(seat.view, ({ screen }) => screen, leaveScreen);
  onChange(seat.view, ({ game }) => game, leaveScreen);
  onChange(seat.preferences, ({ hasMenus }) => hasMenus, leaveScreen);
  onChange(
    notices,
    (all) => Object.values(all).filter(Boolean).length,
    moveFocusOff('.minofall-notices'),
  );
  onChange(seat.subscreen, ({ name }) => name, leaveScreen);
  return leaveScreen;
}
