// Notices a dialog around the game, in which the game cannot take focus until the dialog is open.
import { type Cleanup, combine, findAround, findInside, hasFocus, listen, windowOf } from '../dom';
import type { Runtime } from '../runtime';
import { focusGame } from './screen-focus';

const DIALOGS = ':is(dialog,[role=dialog],[role=alertdialog],[popover]):not([data-minofall])';

const isLaidOut = (element: Element): boolean => element.getClientRects().length > 0;

/** Whether Esc has a dialog to close: one around the game, or one that a host's screen has opened. */
export function isEscapeForDialog(runtime: Runtime, root: HTMLElement): boolean {
  const inner = findInside(root, 'dialog,[popover]:not([popover=manual])');
  return runtime.view.get().isInDialog || inner.some(isLaidOut);
}

export function followDialog(runtime: Runtime, root: HTMLElement): Cleanup {
  const { ResizeObserver } = windowOf(root);
  const { autoFocus } = runtime.config.get().props;
  const isClosed = (): boolean =>
    !isLaidOut(root) || getComputedStyle(root).visibility === 'hidden';
  let awaitsOpening = autoFocus && isClosed() && !hasFocus(root);
  let dialog: Element | undefined;
  let stopListening: Cleanup | undefined;

  /** A dialog that opens gives focus to a control of its choice. This passes it on to the game. */
  function passOnFocus(): void {
    if (!awaitsOpening) return;
    awaitsOpening = false;
    focusGame(root);
  }

  /** A web component may make its dialog well after the game has mounted in it. */
  function findDialog(): void {
    const last = dialog;
    dialog = findAround(root, DIALOGS);
    if (dialog === last) return;
    runtime.setInDialog(!!dialog);
    stopListening?.();
    if (!dialog || !autoFocus) return;
    // With this, a native dialog chooses the game in the first place.
    root.setAttribute('autofocus', '');
    stopListening = listen(dialog, 'focusin', passOnFocus);
    if (hasFocus(dialog) && !isClosed()) passOnFocus();
  }

  const observer =
    ResizeObserver &&
    new ResizeObserver(() => {
      awaitsOpening ||= autoFocus && isClosed();
      findDialog();
    });
  observer?.observe(root);
  findDialog();
  return combine(listen(root, 'focusin', findDialog), () => {
    observer?.disconnect();
    stopListening?.();
  });
}
