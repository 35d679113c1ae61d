// What a game's goal and limit mean for the screen.
import type { Row } from '@minofall/engine';
import type { Scene } from './state';

/** Whether speed matters. A goal with a limit on pieces is a puzzle, which is not timed. */
export function isTimed({ goal, limit }: Partial<Pick<Scene, 'goal' | 'limit'>>): boolean {
  return !!limit?.time || (!!goal && !limit?.pieces);
}

/** A timed game hides its board by default, or a pause would be free time to think. */
export function isBoardHidden(scene: Scene, hideWhenPaused: boolean | undefined): boolean {
  return scene.status === 'paused' && (hideWhenPaused ?? isTimed(scene));
}

/** `placed` counts the locked pieces. The result is `undefined` in a game without this figure. */
type Measure = (scene: Scene, placed: number) => number | undefined;

export type MeasureName = 'linesLeft' | 'scoreLeft' | 'digLeft' | 'cellsLeft' | 'piecesLeft';

/** The id of the cells of a starting `board`. */
const STARTING_ID = 0;

const hasStartingCell = (row: Row): boolean => row.some((block) => block?.id === STARTING_ID);

/** What is left to do for a goal, and left of the pieces, by the name of its label. */
export const MEASURES: Record<MeasureName, Measure> = {
  linesLeft: ({ goal, lines }) => goal?.lines && Math.max(0, goal.lines - lines),
  scoreLeft: ({ goal, score }) => goal?.score && Math.max(0, goal.score - score),
  digLeft: ({ goal, board }) => (goal?.dig ? board.filter(hasStartingCell).length : undefined),
  cellsLeft: ({ goal, board, hiddenRows }) =>
    goal?.emptyBoard ? [...hiddenRows, ...board].flat().filter(Boolean).length : undefined,
  piecesLeft: ({ limit }, placed) => limit?.pieces && limit.pieces - placed,
};

export const MEASURE_NAMES = /* @__PURE__ */ Object.keys(MEASURES) as MeasureName[];
