// A game in a dialog shares Esc with it, and cannot take focus until the dialog is open.
import { runCommand } from '../controls';
import { type Cleanup, combine, hasFocus, listen, windowOf } from '../dom';
import { bindingContextOf, bindKeys } from '../input/keymap';
import type { Runtime } from '../runtime';
import { focusGame } from './screen-focus';

const DIALOGS = 'dialog,[role=dialog],[role=alertdialog],[popover]';

const isLaidOut = (element: Element): boolean => element.getClientRects().length > 0;

function dialogAround(element: Element): Element | null {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.parentElement?.closest(DIALOGS) ?? (host ? dialogAround(host) : null);
}

/**
 * Esc pauses a game in play or closes a subscreen, and is otherwise left to the dialog. This listens
 * on the window, because libraries such as Radix hear the key on the document, before the game does.
 */
function shareEscape(runtime: Runtime, root: HTMLElement): Cleanup {
  /** Whether the game took this press of Esc, and so takes its repeats too. */
  let isTaken = false;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.code !== 'Escape' || !hasFocus(root)) return;
    const command = bindKeys(bindingContextOf(runtime)).get(event.code);
    const isPlaying = runtime.view.get().status === 'playing';
    const pauses = command === 'pause' && isPlaying && runtime.config.get().takesPageKeys;
    if (!event.repeat) isTaken = pauses || !!runtime.subscreen.get().name;
    if (!isTaken) return;
    // Some dialogs check `defaultPrevented`, and others close whenever the key reaches them.
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (pauses) runCommand(runtime, 'pause');
    else if (
      !runtime.subscreen.offer({ device: 'keyboard', id: event.code, isDown: true, command })
    ) {
      runtime.subscreen.show(null);
    }
  }

  return listen(windowOf(root), 'keydown', onKeyDown, { capture: true });
}

/** Whether Esc has a dialog to close: one around the game, or one that a host's screen has opened. */
export function isEscapeForDialog(runtime: Runtime, root: HTMLElement): boolean {
  const inner = root.querySelectorAll('dialog,[popover]:not([popover=manual])');
  return runtime.view.get().isInDialog || [...inner].some(isLaidOut);
}

/** A dialog that opens gives focus to a control of its choice. This passes it on to the game. */
function focusOnOpening(root: HTMLElement, dialog: Element): Cleanup {
  const { ResizeObserver } = windowOf(root);
  const isClosed = (): boolean =>
    !isLaidOut(root) || getComputedStyle(root).visibility === 'hidden';
  let awaitsOpening = isClosed() && !hasFocus(root);
  const observer =
    ResizeObserver &&
    new ResizeObserver(() => {
      awaitsOpening ||= isClosed();
    });
  observer?.observe(root);
  // With this, a native dialog chooses the game in the first place.
  root.setAttribute('autofocus', '');
  return combine(
    listen(dialog, 'focusin', () => {
      if (!awaitsOpening) return;
      awaitsOpening = false;
      focusGame(root);
    }),
    () => observer?.disconnect(),
  );
}

export function followDialog(runtime: Runtime, root: HTMLElement): Cleanup {
  const dialog = dialogAround(root);
  runtime.setInDialog(!!dialog);
  if (!dialog) return combine();
  const { autoFocus } = runtime.config.get().props;
  return combine(shareEscape(runtime, root), autoFocus ? focusOnOpening(root, dialog) : combine());
}
