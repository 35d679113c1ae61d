import type { ReactNode } from 'react';
import { hrefOf } from '../links/route';
import { BoardPicture } from '../puzzles/BoardPicture';
import { describeTask } from '../puzzles/puzzle';
import { PageHeading } from '../ui/PageHeading';
import { LESSONS } from './lessons';
import { ProgressNote } from './ProgressNote';
import { useProgress } from './use-progress';

export function LearnPage(): ReactNode {
  const progress = useProgress();
  const { solved } = progress;
  const next = LESSONS.find(({ id }) => !solved.has(id));
  return (
    <>
      <PageHeading title="Learn">
        Short lessons and puzzles, mostly on what is special in the classic game. There is no clock,
        and every piece can be taken back.
      </PageHeading>
      <div className="actions">
        {next && (
          <a className="button primary" href={hrefOf(`learn/${next.id}`)}>
            {solved.size ? 'Continue' : 'Begin'}
          </a>
        )}
        <ProgressNote {...progress} />
      </div>
      <ol className="game-links lesson-cards" aria-label="Lessons">
        {LESSONS.map(({ id, title, puzzle, rules }, index) => (
          <li key={id}>
            <a href={hrefOf(`learn/${id}`)}>
              <BoardPicture
                className="thumbnail"
                board={puzzle.board}
                columns={rules.width}
                rows={rules.width}
              />
              <b>
                {index + 1}. {title}
              </b>
              <span>{describeTask(puzzle)}</span>
              {solved.has(id) && (
                <i className="tick" role="img" aria-label="Solved">
                  ✓
                </i>
              )}
            </a>
          </li>
        ))}
      </ol>
      <p>
        Have a better one? <a href={hrefOf('editor')}>Draw a puzzle</a> and share it as a link.
      </p>
    </>
  );
}
