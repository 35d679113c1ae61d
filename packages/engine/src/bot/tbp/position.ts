import type { Game } from '../../game/game';
import { isDifficult } from '../../rules/modern-scoring';
import type { Message } from './connection';

const BOARD_ROWS = 40;
const BOARD_COLUMNS = 10;
const GARBAGE = 'G';

/** What is left in the bag after the previews, as a player could count it. */
function randomizerOf(game: Game): Message {
  const { rules, queue } = game.settings;
  // Pieces that the host chose come from no bag.
  if (queue.length) return { type: 'unknown' };
  const { dealt, next } = game.getState();
  const seen = rules.pieces.map(
    ({ name }, index) => (dealt[index] ?? 0) + next.filter((block) => block.name === name).length,
  );
  const left = rules.pieces.filter((_, index) => seen[index] === Math.min(...seen));
  return { type: 'seven_bag', bag_state: left.map(({ name }) => name) };
}

/** The `start` message for a game. Its board has the lowest row first. */
export function startMessage(game: Game): Message {
  const state = game.getState();
  const rows = [...state.hiddenRows, ...state.board].reverse();
  return {
    type: 'start',
    hold: state.hold?.name ?? null,
    queue: [state.piece, ...state.next].flatMap((block) => block?.name ?? []),
    combo: state.combo,
    back_to_back: isDifficult(state.previousClear),
    board: Array.from({ length: BOARD_ROWS }, (_, y) =>
      Array.from({ length: BOARD_COLUMNS }, (_, x) => {
        const block = rows[y]?.[x];
        return block ? block.name || GARBAGE : null;
      }),
    ),
    randomizer: randomizerOf(game),
  };
}
