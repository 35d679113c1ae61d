// Tells whom a key press is meant for.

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
export function isForBrowser(event: KeyboardEvent, isGameKey: (code: string) => boolean): boolean {
  return MODIFIERS.some(([flag, codes]) => event[flag] && !codes.some(isGameKey));
}

export function activatesButtons({ code }: KeyboardEvent): boolean {
  return code === 'Space' || code.endsWith('Enter');
}

/** Whether a screen needs this key, to press a button or to write in a field. */
export function isForScreen(event: KeyboardEvent): boolean {
  const [origin] = event.composedPath() as Element[];
  const isInText = !!origin?.matches(TEXT_FIELDS);
  return activatesButtons(event) || (isInText && !SPARE_KEYS.test(event.code));
}

export function movesFocus({ code }: KeyboardEvent): boolean {
  return code === 'Tab' || code.startsWith('Arrow');
}

export function mayBeginName({ code }: KeyboardEvent): boolean {
  return /^(Key|Digit|Numpad\d|Shift)/.test(code);
}
