import type { ReactNode } from 'react';
import { BUILT_IN_IDS, type BuiltInId, GAMES } from '../games';
import { absoluteLink, navigate } from '../links/navigation';
import { hrefOf } from '../links/route';
import { BoardPicture } from '../puzzles/BoardPicture';
import { faultOf } from '../puzzles/faults';
import { PasteForm } from '../puzzles/PasteForm';
import { COLUMNS, describeTask, type Puzzle, ROWS } from '../puzzles/puzzle';
import { puzzleHref } from '../puzzles/puzzle-code';
import { readPuzzleParams } from '../puzzles/puzzle-params';
import { CopyButton } from '../ui/CopyButton';
import { Segments } from '../ui/fields';
import { LinkNotes } from '../ui/LinkNotes';
import { PageHeading } from '../ui/PageHeading';
import { PaintGrid } from '../ui/PaintGrid';
import { BLANK_PUZZLE, isFilled, paint, withRules } from './edits';
import { GoalFields } from './GoalFields';
import { QueueFields } from './QueueFields';

function FumenNote({ hasPieces }: { readonly hasPieces: boolean }): ReactNode {
  return (
    <div className="notes" role="alert">
      {hasPieces
        ? 'This fumen cannot be played as it is, so it is open in the editor.'
        : 'This fumen has no pieces, so its board is open in the editor. Add pieces and a goal.'}
    </div>
  );
}

/** The address holds the draft, so a reload keeps it and Back undoes "Clear". */
export function EditorPage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const { decoded, isFromFumen, notes } = readPuzzleParams(query);
  const puzzle = decoded?.ok ? decoded.puzzle : BLANK_PUZZLE;
  const fault = faultOf(puzzle);
  const playHref = puzzleHref('puzzle', puzzle);

  function edit(draft: Puzzle, how: 'pushState' | 'replaceState' = 'replaceState'): void {
    // The note about a fumen stays until the puzzle is playable, so that the board does not jump.
    const from = isFromFumen && faultOf(draft) ? 'fumen' : undefined;
    navigate(puzzleHref('editor', draft, from), how);
  }

  function chooseRules(rules: BuiltInId): void {
    const draft = withRules(puzzle, rules);
    // If the new rules drop pieces, Back must be able to bring them back.
    edit(draft, draft.queue.length < puzzle.queue.length ? 'pushState' : 'replaceState');
  }

  return (
    <>
      <PageHeading title="Puzzle editor">
        Draw a puzzle and share it as a link, or start from{' '}
        <a href={hrefOf('puzzle')}>a pasted fumen</a>.
      </PageHeading>
      <LinkNotes notes={decoded?.ok === false ? [decoded.message, ...notes] : notes} />
      {isFromFumen && fault && <FumenNote hasPieces={puzzle.queue.length > 0} />}
      <div className="editor">
        <div className="editor-bench">
          <div className="editor-board">
            <BoardPicture className="drawing" board={puzzle.board} columns={COLUMNS} rows={ROWS} />
            <PaintGrid
              label="Board"
              describedBy="editor-keys"
              columns={COLUMNS}
              rows={ROWS}
              inset="var(--rim)"
              firstCell={{ x: 0, y: ROWS - 1 }}
              isFilled={(cell) => isFilled(puzzle, cell)}
              onPaint={(cells, fills) => edit(paint(puzzle, cells, fills))}
            />
          </div>
          <p id="editor-keys">
            <span className="with-touch">Tap or drag to draw and erase.</span>
            <span className="with-keyboard">
              Click or drag to draw and erase. Or use the arrows and <kbd>Space</kbd>; with{' '}
              <kbd>Shift</kbd>, an arrow draws on.
            </span>
          </p>
        </div>
        <section className="panel" aria-label="Rules and pieces">
          <Segments
            label="Rules"
            values={BUILT_IN_IDS}
            nameOf={(id) => GAMES[id].title}
            value={puzzle.rules}
            onChange={chooseRules}
          />
          <QueueFields puzzle={puzzle} onChange={(queue) => edit({ ...puzzle, queue })} />
        </section>
        <div className="editor-finish">
          <section className="panel" aria-label="Goal and link">
            <GoalFields goal={puzzle.goal} onChange={(goal) => edit({ ...puzzle, goal })} />
            <hr />
            <p className="verdict" role="status" data-unready={!!fault}>
              {fault ?? describeTask(puzzle)}
            </p>
            <div className="actions">
              <button
                type="button"
                className="button primary"
                disabled={!!fault}
                onClick={() => navigate(playHref)}
              >
                Try it
              </button>
              {!fault && <CopyButton text={absoluteLink(playHref)}>Copy link</CopyButton>}
              <button
                type="button"
                className="button"
                onClick={() =>
                  navigate(puzzleHref('editor', { ...BLANK_PUZZLE, rules: puzzle.rules }))
                }
              >
                Clear
              </button>
            </div>
          </section>
          <PasteForm />
        </div>
      </div>
    </>
  );
}
