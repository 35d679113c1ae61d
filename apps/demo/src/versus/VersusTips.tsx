import type { ReactNode } from 'react';
import type { ModeId } from '../modes';

export function VersusTips({ mode }: { readonly mode: ModeId }): ReactNode {
  return (
    <ul>
      <li>
        All boards get the same pieces, and the{' '}
        {mode === 'endless' ? 'last one standing' : 'highest score'} wins.
      </li>
      <li>
        Two rows at once send one row of garbage, three send two, and four send four. The modern
        game and Zen also pay for T-spins and combos.
      </li>
      <li>
        Garbage waits in the meter beside your board, where your own attacks cancel it. Once its
        marks are wide and red, it rises with your next piece that clears nothing.
      </li>
    </ul>
  );
}
