// A key press, and whom it is meant for.
import type { TetrisCommand } from '../../runtime/commands';
import { isInField, isOnButton } from '../../runtime/dom';
import type { Runtime } from '../../runtime/runtime';

export interface Key {
  readonly runtime: Runtime;
  readonly root: HTMLElement;
  readonly event: KeyboardEvent;
  readonly code: string;
  /** What the key is bound to. */
  readonly command: TetrisCommand | undefined;
}

/** The game leaves a key to the page, only takes it, or takes it and carries out a command. */
export type Answer = 'leave' | 'take' | TetrisCommand;

const TEXT_FIELDS =
  'input:not([type=radio],[type=checkbox],[type=range]),textarea,select,[contenteditable]';

/** These keys type nothing, or nothing that a name or a form needs. */
const SPARE_KEYS = /^(F\d+|Backquote|Escape|Pause|ScrollLock)$/;

/** The keys that set each flag. On Windows, AltGr sets that of Ctrl too. */
const MODIFIERS = [
  ['ctrlKey', ['ControlLeft', 'ControlRight', 'AltRight']],
  ['altKey', ['AltLeft', 'AltRight']],
  ['metaKey', ['MetaLeft', 'MetaRight']],
] as const;

/** Whether the key is part of a shortcut. A modifier that is itself a game key does not count. */
export function isForBrowser({ event, code, command }: Key, taken: Set<string>): boolean {
  const isGameKey = (each: string): boolean => taken.has(each) || (each === code && !!command);
  return MODIFIERS.some(([flag, codes]) => event[flag] && !codes.some(isGameKey));
}

export function activatesButtons({ code }: Key): boolean {
  return code === 'Space' || code.endsWith('Enter');
}

/** Whether the field or button that has focus has its own use for this key. */
export function isForControl(key: Key): boolean {
  return isInField(key.event) || (activatesButtons(key) && isOnButton(key.event));
}

/** Whether a screen needs this key, to press a button or to write in a field. */
export function isForScreen(key: Key): boolean {
  const [origin] = key.event.composedPath() as Element[];
  return activatesButtons(key) || (!!origin?.matches(TEXT_FIELDS) && !SPARE_KEYS.test(key.code));
}

/** Offers the key to a control that is waiting for one, as in the settings. */
export function isGrabbed({ runtime, code, command }: Key, isDown: boolean): boolean {
  return runtime.subscreen.offer({ device: 'keyboard', id: code, command, isDown });
}
