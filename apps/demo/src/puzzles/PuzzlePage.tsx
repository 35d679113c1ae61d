import type { ReactNode } from 'react';
import { GAMES } from '../games';
import { absoluteLink } from '../links/navigation';
import { hrefOf } from '../links/route';
import { CopyButton } from '../ui/CopyButton';
import { LinkNotes } from '../ui/LinkNotes';
import { PageHeading } from '../ui/PageHeading';
import { faultOf } from './faults';
import { PasteForm } from './PasteForm';
import { PuzzlePlayer } from './PuzzlePlayer';
import type { Puzzle } from './puzzle';
import { puzzleHref } from './puzzle-code';
import { readPuzzleParams } from './puzzle-params';

const USUAL_TEXT = 'Nothing falls by itself, and every piece can be taken back.';
const FUMEN_TEXT = 'A fumen names no goal, so this one comes from its pieces.';

function NoPuzzle({ problem, draft }: { problem?: string; draft?: Puzzle }): ReactNode {
  return (
    <div className="no-puzzle">
      <PageHeading title="Open a puzzle">
        Paste a fumen or a puzzle link, or <a href={hrefOf('editor')}>draw your own</a>.
      </PageHeading>
      {problem && (
        <div className="notes" role="alert">
          {problem} {draft && <a href={puzzleHref('editor', draft)}>Open it in the editor</a>}
        </div>
      )}
      <PasteForm />
    </div>
  );
}

export function PuzzlePage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const { decoded, isFromFumen, notes } = readPuzzleParams(query);
  if (!decoded?.ok) {
    // A link that was cut off inside `puzzle=` has only an unknown parameter, which gives a note.
    const cutOff = notes.length ? 'The link holds no puzzle. It may be cut off.' : undefined;
    return <NoPuzzle problem={decoded?.message ?? cutOff} />;
  }
  const { puzzle } = decoded;
  const fault = faultOf(puzzle);
  if (fault) return <NoPuzzle problem={`This puzzle cannot be played. ${fault}`} draft={puzzle} />;
  const href = puzzleHref('puzzle', puzzle);
  const editHref = puzzleHref('editor', puzzle);
  return (
    <>
      <LinkNotes notes={notes} />
      <PuzzlePlayer
        key={href}
        title={`${GAMES[puzzle.rules].title} puzzle`}
        text={
          <>
            {isFromFumen ? FUMEN_TEXT : USUAL_TEXT} <a href={editHref}>Edit the puzzle</a>
          </>
        }
        puzzle={puzzle}
        nextLink={{ name: 'Open in the editor', href: editHref }}
      >
        <div className="actions">
          <CopyButton text={absoluteLink(href)}>Copy puzzle link</CopyButton>
          <a className="button" href={hrefOf('puzzle')}>
            Open another
          </a>
        </div>
      </PuzzlePlayer>
    </>
  );
}
