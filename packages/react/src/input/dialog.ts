// A game in a dialog shares Esc with it, and cannot take focus until the dialog is open.
import { runCommand } from '../runtime/controls';
import { type Cleanup, combine, focusQuietly, hasFocus, listen, windowOf } from '../runtime/dom';
import type { Seat } from '../runtime/seat';
import { bindKeys } from './keymap';
import { focusHostScreen } from './screen-focus';

const DIALOGS = 'dialog,[role=dialog],[role=alertdialog],[popover]';

function dialogAround(element: Element): Element | null {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.parentElement?.closest(DIALOGS) ?? (host ? dialogAround(host) : null);
}

/**
 * Esc pauses a game in play, and is otherwise left to the dialog. This listens on the window,
 * because libraries such as Radix hear the key on the document, before it reaches the game.
 */
function shareEscape(seat: Seat, root: HTMLElement): Cleanup {
  let isHeld = false;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.code !== 'Escape' || !hasFocus(root)) return;
    const view = seat.view.get();
    const { props, takesPageKeys } = seat.preferences.get();
    const command = bindKeys(seat.state.get().rules, props, view).get(event.code);
    const isOurs = command === 'pause' && view.status === 'playing' && takesPageKeys;
    if (!event.repeat) isHeld = isOurs;
    if (!isHeld) return;
    // Some dialogs look at the first of these, and some only at whether the key reaches them.
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) runCommand(seat, 'pause');
  }

  return listen(windowOf(root), 'keydown', onKeyDown, { capture: true });
}

export function followDialog(seat: Seat, root: HTMLElement): Cleanup {
  const isInDialog = !!dialogAround(root);
  seat.setInDialog(isInDialog);
  return isInDialog ? shareEscape(seat, root) : combine();
}

/** The `autoFocus` prop. Its listener needs no cleanup, as it goes once the dialog has opened. */
export function takeFirstFocus(root: HTMLElement): void {
  function focusGame(): void {
    focusQuietly(root);
    if (hasFocus(root)) focusHostScreen(root);
  }
  focusGame();
  const dialog = dialogAround(root);
  if (!dialog) return;
  // A native dialog looks for this attribute each time that it opens.
  root.setAttribute('autofocus', '');
  // Any other moves focus to a control of its choice.
  if (!hasFocus(root)) listen(dialog, 'focusin', focusGame, { once: true });
}
