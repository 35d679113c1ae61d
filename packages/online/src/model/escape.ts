import {
  bindingContextOf,
  bindKeys,
  type Cleanup,
  hasFocus,
  listen,
  type Runtime,
  windowOf,
} from '@minofall/react/internal';

/**
 * Offers Esc to `take`, unless it is a key of the game. This listens on the window, so that a
 * dialog around the game does not close in the middle of a round.
 */
export function onEscape(runtime: Runtime, root: HTMLElement, take: () => boolean): Cleanup {
  /** Whether this press was taken, and so its repeats are too. */
  let isTaken = false;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.code !== 'Escape' || !hasFocus(root)) return;
    const isFree =
      !runtime.view.get().isSuspended && !bindKeys(bindingContextOf(runtime)).has('Escape');
    if (!event.repeat) isTaken = isFree && take();
    if (!isTaken) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return listen(windowOf(root), 'keydown', onKeyDown, { capture: true });
}
