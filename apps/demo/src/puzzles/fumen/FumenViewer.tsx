import type { ReactNode } from 'react';
import { absoluteLink, navigate } from '../../links/navigation';
import { hrefOf } from '../../links/route';
import { CopyButton } from '../../ui/CopyButton';
import { LinkNotes } from '../../ui/LinkNotes';
import { NamedPiece } from '../NamedPiece';
import { describeTask } from '../puzzle';
import { puzzleHref } from '../puzzle-code';
import type { PagePuzzle } from './fumen-puzzle';
import { PagePicture } from './PagePicture';
import { PageTurner } from './PageTurner';
import { FUMEN_RULES, type FumenPage, quizOf, wordsOf } from './page';
import { type Fumen, fumenHref } from './read-fumen';

const QUIZ_PIECES_SHOWN = 7;

function Caption({ page }: { readonly page: FumenPage }): ReactNode {
  const quiz = quizOf(page);
  const words = wordsOf(page);
  return (
    <>
      {page.piece && <span className="spoken">Its piece is {page.piece.name}.</span>}
      {words && <p className="fumen-comment">{words}</p>}
      {quiz.length > 0 && (
        <ol className="fumen-quiz" aria-label="Pieces of the quiz">
          {[...quiz.entries()].slice(0, QUIZ_PIECES_SHOWN).map(([place, name]) => (
            <li key={place}>
              <NamedPiece name={name} rules={FUMEN_RULES} />
            </li>
          ))}
          {quiz.length > QUIZ_PIECES_SHOWN && <li>+{quiz.length - QUIZ_PIECES_SHOWN}</li>}
        </ol>
      )}
      {page.rises && <p>After this page, the row under the floor rises.</p>}
      {page.mirrors && <p>After this page, the board is mirrored.</p>}
    </>
  );
}

interface FumenViewerProps {
  readonly fumen: Fumen;
  readonly page: FumenPage;
  readonly pageNumber: number;
  readonly found: PagePuzzle;
  readonly notes: readonly string[];
}

/** One page of a fumen, with what can be played from it. */
export function FumenViewer(props: FumenViewerProps): ReactNode {
  const { fumen, page, pageNumber, found, notes } = props;
  const { code, pages } = fumen;
  return (
    <>
      <title>Fumen · Minofall</title>
      <LinkNotes notes={notes} />
      {fumen.expectsMore && (
        <div className="notes" role="alert">
          The fumen seems to be cut off after page {pages.length}.
        </div>
      )}
      <div className="fumen">
        <div className="fumen-pages">
          <PagePicture pages={pages} page={page} />
          {pages.length > 1 && (
            <PageTurner
              pageNumber={pageNumber}
              count={pages.length}
              onTurn={(number) => navigate(fumenHref(code, number), 'replaceState')}
            />
          )}
        </div>
        <div className="fumen-words">
          <div className="fumen-caption" aria-live="polite">
            <h1>
              <small>Fumen</small> Page {pageNumber} of {pages.length}
            </h1>
            <Caption page={page} />
          </div>
          <div className="panel">
            <b>{found.ok ? describeTask(found.puzzle) : 'This page cannot be played.'}</b>
            <p>{found.note}</p>
            <div className="actions">
              {found.ok && (
                <a className="button primary" href={fumenHref(code, pageNumber, true)}>
                  Play from here
                </a>
              )}
              {found.puzzle && (
                <a className="button" href={puzzleHref('editor', found.puzzle)}>
                  Edit
                </a>
              )}
            </div>
          </div>
          <div className="actions">
            <CopyButton isPrimary={false} text={absoluteLink(fumenHref(code, pageNumber))}>
              Copy link
            </CopyButton>
            <a className="button" href={hrefOf('puzzle')}>
              Open another
            </a>
          </div>
        </div>
      </div>
    </>
  );
}
