import type { ReactNode } from 'react';
import { fitWords } from '../fit-words';

/** The name of a panel or of a figure. */
export function Label({ text }: { readonly text: string }): ReactNode {
  return (
    <div ref={fitWords(text)} className="minofall-label">
      {text}
    </div>
  );
}
