import type { Game } from '../../game/game';
import { isDifficult } from '../../rules/modern-scoring';
import { type Move, PIECE_NAMES } from './moves';

type Randomizer =
  | { readonly type: 'unknown' | 'uniform' }
  | { readonly type: 'seven_bag'; readonly bag_state: readonly string[] };

/** The fields of a `start` message. The board has the lowest row first. */
export interface Position {
  readonly hold: string | null;
  /** The piece in play, and then the previews. */
  readonly queue: readonly string[];
  readonly combo: number;
  readonly back_to_back: boolean;
  readonly board: readonly (readonly (string | null)[])[];
  readonly randomizer: Randomizer;
}

const BOARD_ROWS = 40;
const EMPTY_ROW = /* @__PURE__ */ Array<null>(10).fill(null);
const GARBAGE = 'G';

function boardOf(rows: Position['board']): Position['board'] {
  return Array.from({ length: BOARD_ROWS }, (_, y) => rows[y] ?? EMPTY_ROW);
}

/** A bag is told as what is left in it after the previews, as a player could count it. */
function randomizerOf(game: Game): Randomizer {
  const { rules, queue } = game.settings;
  // The protocol cannot describe pieces that the host or its dealer chooses.
  if (queue.length || typeof rules.randomizer === 'function') return { type: 'unknown' };
  if (rules.randomizer !== 'bag') return { type: 'uniform' };
  const { dealt, next } = game.getState();
  const seen = rules.pieces.map(
    ({ name }, index) => (dealt[index] ?? 0) + next.filter((block) => block.name === name).length,
  );
  const left = PIECE_NAMES.filter((_, index) => seen[index] === Math.min(...seen));
  return { type: 'seven_bag', bag_state: left };
}

export function positionOf(game: Game): Position {
  const state = game.getState();
  const rows = [...state.hiddenRows, ...state.board].reverse();
  return {
    hold: state.hold?.name ?? null,
    queue: [state.piece, ...state.next].flatMap((block) => block?.name ?? []),
    combo: state.combo,
    back_to_back: isDifficult(state.previousClear),
    board: boardOf(rows.map((row) => row.map((block) => block && (block.name || GARBAGE)))),
    randomizer: randomizerOf(game),
  };
}

/** What a bot makes of `play`. It knows nothing of garbage, and believes the spin that it named. */
export function afterMove(position: Position, { piece, cells, spin }: Move): Position {
  const [current = null, ...previews] = position.queue;
  const usesHold = piece !== current;
  const kept = position.board
    .map((row, y) =>
      row.map((old, x) => (cells.some((cell) => cell.x === x && cell.y === y) ? piece : old)),
    )
    .filter((row) => row.includes(null));
  const rows = BOARD_ROWS - kept.length;
  return {
    ...position,
    hold: usesHold ? current : position.hold,
    queue: usesHold && !position.hold ? previews.slice(1) : previews,
    combo: rows ? position.combo + 1 : 0,
    back_to_back: rows ? isDifficult({ rows, spin }) : position.back_to_back,
    board: boardOf(kept),
  };
}

/** The pieces that `new_piece` must add to make `known` into `actual`, if that is all it takes. */
export function piecesBetween(known: Position, actual: Position): readonly string[] | undefined {
  const pieces = actual.queue.slice(known.queue.length);
  let { randomizer } = known;
  for (const piece of pieces) {
    if (randomizer.type !== 'seven_bag') break;
    if (!randomizer.bag_state.includes(piece)) return undefined;
    const left = randomizer.bag_state.filter((name) => name !== piece);
    randomizer = { ...randomizer, bag_state: left.length ? left : PIECE_NAMES };
  }
  const told = { ...known, queue: [...known.queue, ...pieces], randomizer };
  return JSON.stringify(told) === JSON.stringify(actual) ? pieces : undefined;
}
