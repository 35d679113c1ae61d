import { runCommand } from '../../runtime/controls';
import { type Cleanup, hasFocus, listen, windowOf } from '../../runtime/dom';
import { isGrabbed, type Key } from './key';

/**
 * In a dialog, Esc pauses a game in play or closes a subscreen, and is otherwise left to the dialog.
 * This listens on the window, because libraries such as Radix hear the key on the document.
 */
export function shareEscape(root: HTMLElement, keyOf: (event: KeyboardEvent) => Key): Cleanup {
  /** Whether the game took this press of Esc, and so takes its repeats too. */
  let isTaken = false;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.code !== 'Escape' || !hasFocus(root)) return;
    const key = keyOf(event);
    const { view, config, subscreen } = key.runtime;
    const isPlaying = view.get().status === 'playing';
    const pauses = key.command === 'pause' && isPlaying && !config.get().isUnattended;
    if (!event.repeat) isTaken = view.get().isInDialog && (pauses || !!subscreen.get().name);
    if (!isTaken) return;
    // Some dialogs check `defaultPrevented`, and others close whenever the key reaches them.
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (pauses) runCommand(key.runtime, 'pause');
    else if (!isGrabbed(key, true)) subscreen.show(null);
  }

  return listen(windowOf(root), 'keydown', onKeyDown, { capture: true });
}
