import type { ComponentPropsWithoutRef, KeyboardEvent } from 'react';

/** Props for a field. It belongs to no form of the host, and Enter in it does `submit`. */
export function fieldProps(submit: () => void): ComponentPropsWithoutRef<'input'> {
  return {
    form: '',
    onKeyDown(event: KeyboardEvent): void {
      if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
      event.preventDefault();
      if (!event.repeat) submit();
    },
  };
}
