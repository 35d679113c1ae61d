import { useTetrisMenu } from '@minofall/react';
import { useEffect, useRef } from 'react';
import type { Kind } from './table-kind';

/** Puts the start screen's choices as a link has them, whatever was chosen at the last visit. */
export function ChooseKind({ kind }: { readonly kind: Kind }): null {
  const { choices } = useTetrisMenu();
  const isDone = useRef(false);
  useEffect(() => {
    if (isDone.current) return;
    isDone.current = true;
    for (const [name, value] of Object.entries(kind))
      choices.find((choice) => choice.name === name)?.choose(value);
  });
  return null;
}
