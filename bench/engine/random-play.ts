/** What one piece gets before its hard drop. */
export interface Move {
  readonly turns: number;
  readonly steps: number;
  readonly goesLeft: boolean;
}

const MOVE_COUNT = 4096;

function makeMoves(): Move[] {
  let state = 1;
  const randomBelow = (limit: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return Array.from({ length: MOVE_COUNT }, () => ({
    turns: randomBelow(4),
    steps: randomBelow(6),
    goesLeft: randomBelow(2) === 0,
  }));
}

const MOVES = makeMoves();

/** The same 0–3 turns and 0–5 steps for every contender. */
export function moveFor(piece: number): Move {
  return MOVES[piece % MOVE_COUNT] as Move;
}
