import { focusQuietly, isInside } from '../../runtime/dom';
import { focusScreen } from '../../runtime/focus/screen-focus';

/** Focuses `opener` if the screen on show still has it, and else that screen or the game. */
export function returnFocus(game: HTMLElement, opener: HTMLElement | null): void {
  const screen = game.querySelector<HTMLElement>('.minofall-overlay > :not([hidden])');
  if (!screen) focusQuietly(game);
  else if (isInside(screen, opener)) focusQuietly(opener);
  else focusScreen(screen);
}
