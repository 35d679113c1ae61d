import { type ReactNode, useMemo } from 'react';
import { faultOf } from './faults';
import { LinkedFumen } from './fumen/LinkedFumen';
import { NoPuzzle } from './NoPuzzle';
import { puzzleHref } from './puzzle-code';
import { readPuzzleParams } from './puzzle-params';
import { whyOutOfReach } from './reach';
import { SharedPuzzle } from './SharedPuzzle';

export function PuzzlePage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const { decoded, fumen, isFromFumen, notes } = useMemo(
    () => readPuzzleParams(query, 'puzzle'),
    [query],
  );
  if (fumen) return <LinkedFumen {...fumen} notes={notes} />;
  if (!decoded?.ok) {
    // A link that was cut off inside `puzzle=` has only an unknown parameter, which gives a note.
    const cutOff = notes.length ? 'The link holds no puzzle. It may be cut off.' : undefined;
    return <NoPuzzle>{decoded?.message ?? cutOff}</NoPuzzle>;
  }
  const { puzzle } = decoded;
  const fault = faultOf(puzzle);
  if (fault) {
    return (
      <NoPuzzle>
        This puzzle cannot be played. {fault}{' '}
        <a href={puzzleHref('editor', puzzle)}>Open it in the editor</a>
      </NoPuzzle>
    );
  }
  const why = whyOutOfReach(puzzle);
  return (
    <SharedPuzzle puzzle={puzzle} notes={notes}>
      {why ? (
        <p className="problem">This puzzle cannot be won. {why}</p>
      ) : (
        <p>
          {isFromFumen
            ? 'A fumen names no goal, so this one comes from its pieces.'
            : 'Nothing falls by itself, and every piece can be taken back.'}
        </p>
      )}
    </SharedPuzzle>
  );
}
