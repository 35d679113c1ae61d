import type { ReactNode } from 'react';
import { colorOf } from '../art/PieceIcon';
import { Polyomino } from '../art/Polyomino';
import { BoardPicture } from '../puzzles/BoardPicture';
import type { Lesson } from './lesson';

/** A lesson's stack, under its first piece. */
export function LessonPicture({
  lesson: { puzzle, rules },
}: {
  readonly lesson: Lesson;
}): ReactNode {
  const { width, pieces } = rules;
  const piece = pieces.find(({ name }) => name === puzzle.queue[0]);
  const shape = piece?.shapes[0];
  return (
    <BoardPicture className="thumbnail" board={puzzle.board} columns={width} rows={width}>
      {piece && shape && (
        <g transform={`translate(${rules.enter(piece, width).x})`}>
          <Polyomino cells={shape.cells} axes={shape.axes} color={colorOf(piece, pieces)} />
        </g>
      )}
    </BoardPicture>
  );
}
