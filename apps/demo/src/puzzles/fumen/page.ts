import type { Cell } from '@minofall/engine';
import { rulesOf } from '../puzzle';

export const FUMEN_RULES = rulesOf('modern');

/** A piece in its place. `y` counts down from the top of a puzzle's well, and is negative above. */
export interface Placement {
  readonly name: string;
  readonly cells: readonly Cell[];
}

export interface FumenPage {
  /** The bottom rows, with the marks of a puzzle's board. There can be 23. */
  readonly board: readonly string[];
  /** The row under the floor, which is yet to rise. */
  readonly garbage: string;
  readonly piece: Placement | undefined;
  readonly comment: string;
  /** These three say what happens on the way to the next page. */
  readonly locks: boolean;
  readonly rises: boolean;
  readonly mirrors: boolean;
}

/** The mark of a piece's colour in the modern game, or of grey for any other name. */
export function markOfPiece(name: string): string {
  return `${FUMEN_RULES.pieces.findIndex((piece) => piece.name === name) + 1 || '#'}`;
}

// The held piece, the current one, and those to come.
const QUIZ = /^#Q=\[([IOTSZJL]?)\]\(([IOTSZJL]?)\)([IOTSZJL]*)(?:;|$)/;

/** With hold, a piece that is held already plays just like one at the front of the queue. */
export function quizOf({ comment }: FumenPage): string[] {
  const [, ...parts] = QUIZ.exec(comment.replace(/\s/g, '').toUpperCase()) ?? [];
  return [...parts.join('')];
}

/** The comment, less the quiz that it begins with. */
export function wordsOf(page: FumenPage): string {
  return quizOf(page).length ? page.comment.replace(/^[^;]*;?/, '') : page.comment;
}
