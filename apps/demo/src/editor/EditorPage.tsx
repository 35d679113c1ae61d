import { type ReactNode, useState } from 'react';
import { BUILT_IN_IDS, type BuiltInId, GAMES } from '../games';
import { absoluteLink, navigate } from '../links/navigation';
import { hrefOf } from '../links/route';
import { faultOf } from '../puzzles/faults';
import { PasteForm } from '../puzzles/PasteForm';
import { describeTask, OUTLINED, type Puzzle, type PuzzleGoal } from '../puzzles/puzzle';
import { puzzleHref } from '../puzzles/puzzle-code';
import { readPuzzleParams } from '../puzzles/puzzle-params';
import { whyOutOfReach } from '../puzzles/reach';
import { cleanTitle } from '../puzzles/title';
import { CopyButton } from '../ui/CopyButton';
import { Segments } from '../ui/fields';
import { LinkNotes } from '../ui/LinkNotes';
import { PageHeading } from '../ui/PageHeading';
import { EditorBoard } from './EditorBoard';
import { BLANK_PUZZLE, withRules } from './edits';
import { GoalFields } from './GoalFields';
import { QueueFields } from './QueueFields';

/** The address holds the draft, so a reload keeps it and Back undoes "Clear". */
export function EditorPage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const { decoded, notes } = readPuzzleParams(query, 'editor');
  const [brush, setBrush] = useState('#');
  const puzzle = decoded?.ok ? decoded.puzzle : BLANK_PUZZLE;
  const fault = faultOf(puzzle) ?? whyOutOfReach(puzzle);
  const playHref = puzzleHref('puzzle', puzzle);

  function edit(draft: Puzzle, how: 'pushState' | 'replaceState' = 'replaceState'): void {
    navigate(puzzleHref('editor', draft), how);
  }

  function chooseGoal(goal: PuzzleGoal): void {
    if (goal.kind === 'shape') setBrush(OUTLINED);
    else if (brush === OUTLINED) setBrush('#');
    edit({ ...puzzle, goal });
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
      <div className="editor">
        <EditorBoard puzzle={puzzle} brush={brush} onBrush={setBrush} onChange={edit} />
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
          <section className="panel" aria-label="Title, goal and link">
            <label className="field">
              <span>Title</span>
              <input
                dir="auto"
                autoComplete="off"
                placeholder={`${GAMES[puzzle.rules].title} puzzle`}
                value={puzzle.title ?? ''}
                onChange={({ target }) => edit({ ...puzzle, title: cleanTitle(target.value) })}
              />
            </label>
            <GoalFields goal={puzzle.goal} onChange={chooseGoal} />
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
