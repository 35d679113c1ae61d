import { useTetris } from '@minofall/react';
import type { ReactNode } from 'react';
import { NamedPiece } from './NamedPiece';

const MAX_SHOWN = 6;

/** A puzzle with no more pieces than this has room to show them larger. */
const FEW = 3;

/** The coming pieces. A puzzle needs more of them in sight than some rule sets preview. */
export function NextPieces({ queue }: { readonly queue: readonly string[] }): ReactNode {
  const rules = useTetris((state) => state.rules);
  const dealt = useTetris((state) => state.dealt.reduce((total, count) => total + count, 0));
  const shown = [...queue.entries()].slice(dealt, dealt + MAX_SHOWN);
  if (queue.length === 1) return null;
  return (
    <div className="to-come" data-few={queue.length <= FEW}>
      <span>Next</span>
      <ol aria-label="Next pieces">
        {shown.map(([place, name]) => (
          <li key={place}>
            <NamedPiece name={name} rules={rules} />
          </li>
        ))}
        {!shown.length && <li>None</li>}
      </ol>
    </div>
  );
}
