// Follows whether the player has the game in focus and in sight.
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
import type { Runtime } from '../runtime';
import { isNaming } from '../scores/scoreboard';
import { onChange } from '../store';
import { followButtonPresses } from './button-press';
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
  const presses = followButtonPresses(root);

  function updateClock(): void {
    // Keys reach a focused game that is resumed off screen, so its time must pass there too.
    const takesKeys = isFocused && runtime.config.get().mode === 'manual';
    runtime.setWindow((isOnScreen || takesKeys) && !document.hidden ? window : undefined);
  }

  function onVisibilityChange(): void {
    if (document.hidden || (!isOnScreen && isFocused)) interrupt(runtime);
    updateClock();
  }

  /** A button that takes focus may toggle the pause, so its click must find the game in play. */
  function onLeave(): void {
    const { game, isPersonPlaying } = runtime;
    if (isPersonPlaying) runtime.releaseKeys();
    const keys = game?.getStats().keys;
    presses.afterClick(() => {
      // A game that the click has started, resumed or played in goes on.
      const isUntouched = runtime.game === game && game?.getStats().keys === keys;
      if (isPersonPlaying && isUntouched) interrupt(runtime);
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
  runtime.setWindow(window);

  return combine(
    listen(document, 'visibilitychange', onVisibilityChange),
    listen(window, 'blur', onLeave),
    listen(root, 'focusin', onFocusIn),
    listen(root, 'focusout', onFocusOut),
    presses.detach,
    onChange(runtime.config, ({ mode }) => mode, updateClock),
    revealOnPlay(runtime, root),
    () => {
      observer?.disconnect();
      runtime.setWindow(undefined);
      // No listener is left to hear a key come up.
      runtime.releaseKeys();
      if (isHiddenByReact(root)) interrupt(runtime);
    },
  );
}

/**
 * Moves focus off a screen or button that may be about to go, or it would fall out of the game.
 * Call this before any part listens to the runtime, so that it runs before React removes anything.
 */
export function keepFocusInside(runtime: Runtime): void {
  const { root, notices } = runtime;
  const moveFocusOff = (selector: string) => (): void => {
    const game = root.current;
    const focused = game && focusedNear(game);
    if (focused && isInside(game, findAround(focused, selector))) focusQuietly(game);
  };
  // The button of a game for show outlasts its screens and games.
  const leaveScreen = moveFocusOff(
    '.minofall-overlay,.minofall-card,.minofall-lines,.minofall-toolbar:not(.minofall-motion)',
  );
  onChange(runtime.view, ({ screen }) => screen, leaveScreen);
  onChange(runtime.view, ({ game }) => game, leaveScreen);
  onChange(
    runtime.config,
    ({ isUnattended }) => isUnattended,
    combine(leaveScreen, moveFocusOff('.minofall-motion')),
  );
  onChange(
    notices,
    (all) => Object.values(all).filter(Boolean).length,
    moveFocusOff('.minofall-notices'),
  );
  onChange(runtime.subscreen, ({ name }) => name, leaveScreen);
  onChange(runtime.scoreboard.state, isNaming, leaveScreen);
}
