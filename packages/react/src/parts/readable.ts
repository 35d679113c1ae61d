// Inside role="application" a screen reader reaches only what can take focus. ARIA therefore wants
// all other text to be in a focusable document, or to describe a focusable element.
import type { ComponentPropsWithoutRef, MouseEvent } from 'react';
import { directionOf } from '../languages/direction';
import { commonStrings } from '../languages/strings';
import { translate } from '../languages/translate';
import { focusedNear, focusQuietly } from '../runtime/dom';
import { useConfig, useScope } from './scope';

type DivProps = ComponentPropsWithoutRef<'div'>;

/** Enter starts a game only on the game itself, so a click on its text must leave focus there. */
export function passOnFocus({ currentTarget }: MouseEvent): void {
  if (focusedNear(currentTarget) !== currentTarget) return;
  focusQuietly(currentTarget.parentElement?.closest<HTMLElement>('[tabindex]'));
}

export function useDirection(): 'ltr' | 'rtl' {
  return useConfig(({ props }) => directionOf(translate(commonStrings, props)));
}

/** Props that make an element a document and a tab stop, where the root is an application. */
export function useReadable(label: string): DivProps {
  const dir = useDirection();
  const { running } = useScope();
  const isNeeded = useConfig(
    ({ props, isUnattended }) =>
      !isUnattended && ((props as DivProps).role ?? 'application') === 'application',
  );
  if (!isNeeded || !running) return { dir };
  return { dir, role: 'document', tabIndex: 0, 'aria-label': label, onMouseUp: passOnFocus };
}
