import type { Cell } from '../../core/cells';
import { isRecord } from '../../core/options';
import type { Game } from '../../game/game';
import type { Plan } from '../plan';
import { planTo } from '../targets';

type Offset = readonly [x: number, y: number];

/** The cells of each piece around its centre, facing north. The protocol's `y` goes up. */
// biome-ignore format: one piece a line
const NORTH = new Map<unknown, readonly Offset[]>([
  ['I', [[-1, 0], [0, 0], [1, 0], [2, 0]]],
  ['O', [[0, 0], [1, 0], [0, 1], [1, 1]]],
  ['T', [[-1, 0], [0, 0], [1, 0], [0, 1]]],
  ['L', [[-1, 0], [0, 0], [1, 0], [1, 1]]],
  ['J', [[-1, 0], [0, 0], [1, 0], [-1, 1]]],
  ['S', [[-1, 0], [0, 0], [0, 1], [1, 1]]],
  ['Z', [[-1, 1], [0, 1], [0, 0], [1, 0]]],
]);

/** Each is a quarter turn clockwise from the one before. */
const ORIENTATIONS: readonly unknown[] = ['north', 'east', 'south', 'west'];

function cellsOf(location: Record<string, unknown>, boardHeight: number): Cell[] | undefined {
  const { type, orientation, x, y } = location;
  const turns = ORIENTATIONS.indexOf(orientation);
  let offsets = NORTH.get(type);
  if (!offsets || turns < 0 || typeof x !== 'number' || typeof y !== 'number') return undefined;
  for (let turn = 0; turn < turns; turn++) offsets = offsets.map(([dx, dy]) => [dy, -dx]);
  return offsets.map(([dx, dy]) => ({ x: x + dx, y: boardHeight - 1 - (y + dy) }));
}

/** The plan for a move of a `suggestion`, if it is well formed and the piece can get there. */
export function planForMove(game: Game, move: unknown): Plan | undefined {
  if (!isRecord(move) || !isRecord(move.location)) return undefined;
  const cells = cellsOf(move.location, game.settings.rules.height);
  const spin = move.spin === 'full' || move.spin === 'mini' ? move.spin : null;
  // The protocol has no word for hold: a move just names the other piece.
  const usesHold = move.location.type !== game.getState().piece?.name;
  return cells && planTo(game, { cells, usesHold, spins: [spin] });
}
