// Tells whom a key press is meant for.

const TEXT_FIELDS =
  'input:not([type=radio],[type=checkbox],[type=range]),textarea,select,[contenteditable]';

/** These keys type nothing, or nothing that a name or a form needs. */
const SPARE_KEYS = /^(F\d+|Backquote|Escape|Pause|ScrollLock)$/;

/** Whether the key is part of a shortcut. A modifier that is itself a game key does not count. */
export function isForBrowser(event: KeyboardEvent, isGameKey: (code: string) => boolean): boolean {
  const modifiers = { Control: event.ctrlKey, Meta: event.metaKey, Alt: event.altKey };
  return Object.entries(modifiers).some(
    ([name, isDown]) => isDown && !isGameKey(`${name}Left`) && !isGameKey(`${name}Right`),
  );
}

export function activatesButtons({ code }: KeyboardEvent): boolean {
  return code === 'Space' || code.endsWith('Enter');
}

/** Whether a screen needs this key, to press a button or to write in a field. */
export function isForScreen(event: KeyboardEvent): boolean {
  const isInText = (event.composedPath()[0] as Element).matches(TEXT_FIELDS);
  return activatesButtons(event) || (isInText && !SPARE_KEYS.test(event.code));
}

export function mayBeginName({ code }: KeyboardEvent): boolean {
  return /^(Key|Digit|Numpad\d|Shift)/.test(code);
}
