import { type ReactNode, useMemo } from 'react';
import { fitWords } from '../fit-words';

/** The name of a panel or of a figure. */
export function Label({ text }: { readonly text: string }): ReactNode {
  return (
    <div ref={useMemo(() => fitWords(text), [text])} className="minofall-label">
      {text}
    </div>
  );
}
