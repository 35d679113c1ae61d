import type { ReactNode } from 'react';
import { hrefOf } from '../links/route';
import { describeTask } from '../puzzles/puzzle';
import { PageHeading } from '../ui/PageHeading';
import { LessonPicture } from './LessonPicture';
import { COURSES, LESSONS, nameOf } from './lessons';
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
      <div className="actions learn-start">
        {next && (
          <a className="button primary" href={hrefOf(`learn/${next.id}`)}>
            {solved.size ? 'Continue' : 'Begin'}
          </a>
        )}
        <ProgressNote {...progress} />
      </div>
      {COURSES.map(({ title, lessons }) => (
        <section key={title} className="course">
          <h2>{title}</h2>
          <ol className="lesson-cards">
            {lessons.map((lesson) => (
              <li key={lesson.id}>
                <a href={hrefOf(`learn/${lesson.id}`)}>
                  <LessonPicture lesson={lesson} />
                  <b>{nameOf(lesson)}</b>
                  <span>{describeTask(lesson.puzzle)}</span>
                  {solved.has(lesson.id) && (
                    <i className="tick" role="img" aria-label="Solved">
                      ✓
                    </i>
                  )}
                </a>
              </li>
            ))}
          </ol>
        </section>
      ))}
      <p>
        Have a better one? <a href={hrefOf('editor')}>Draw a puzzle</a> and share it as a link, or{' '}
        <a href={hrefOf('puzzle')}>open a fumen</a>.
      </p>
    </>
  );
}
