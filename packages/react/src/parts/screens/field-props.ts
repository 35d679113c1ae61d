import type { ComponentPropsWithoutRef, KeyboardEvent } from 'react';

/** The `keyCode` of a key that an input method (IME) has handled. */
const IME_KEY_CODE = 229;

/** Safari ends the composition before it sends the Enter that confirmed it. */
function isForInputMethod({ nativeEvent, keyCode }: KeyboardEvent): boolean {
  return nativeEvent.isComposing || keyCode === IME_KEY_CODE;
}

/** Props for a field. It stays out of any form of the host's, and Enter in it calls `submit`. */
export function fieldProps(submit?: () => void): ComponentPropsWithoutRef<'input'> {
  return {
    form: '',
    onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Enter' || isForInputMethod(event)) return;
      event.preventDefault();
      if (!event.repeat) submit?.();
    },
  };
}
