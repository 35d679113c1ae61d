import type { ReactNode } from 'react';
import { hrefOf } from '../links/route';
import { PuzzlePlayer } from '../puzzles/PuzzlePlayer';
import { NotFoundPage } from '../shell/NotFoundPage';
import { LESSONS } from './lessons';
import { ProgressNote } from './ProgressNote';
import { useProgress } from './use-progress';

export function LessonPage({ id }: { readonly id: string }): ReactNode {
  const progress = useProgress();
  const index = LESSONS.findIndex((lesson) => lesson.id === id);
  const lesson = LESSONS[index];
  if (!lesson) return <NotFoundPage />;
  const next = LESSONS[index + 1];
  return (
    <PuzzlePlayer
      title={`${index + 1}. ${lesson.title}`}
      text={lesson.text}
      puzzle={lesson.puzzle}
      rules={lesson.rules}
      solution={lesson.solution}
      nextLink={
        next
          ? { name: 'Next lesson', href: hrefOf(`learn/${next.id}`) }
          : { name: 'All lessons', href: hrefOf('learn') }
      }
      onSolved={() => progress.markSolved(id)}
    >
      <nav className="lesson-links" aria-label="Lessons">
        {LESSONS.map((other, place) => {
          const isSolved = progress.solved.has(other.id);
          return (
            <a
              key={other.id}
              href={hrefOf(`learn/${other.id}`)}
              title={other.title}
              aria-label={`${place + 1}. ${other.title}${isSolved ? ', solved' : ''}`}
              aria-current={other === lesson ? 'page' : undefined}
              data-solved={isSolved}
            >
              {place + 1}
            </a>
          );
        })}
      </nav>
      <ProgressNote {...progress} />
    </PuzzlePlayer>
  );
}
