import type { Cell } from '../../core/cells';
import { isRecord, reject } from '../../core/options';
import type { Game } from '../../game/game';
import { BOX_PIECES } from '../../pieces/box-set';
import type { RuleSet, Spin } from '../../rules/rule-set';
import type { Plan } from '../plan';
import { planTo } from '../targets';

type Offset = readonly [x: number, y: number];

/** A move of a `suggestion`. The `y` of its cells goes up, as everywhere in the protocol. */
export interface Move {
  readonly piece: string;
  readonly cells: readonly Cell[];
  readonly spin: Spin | null;
}

/** The cells of each piece around its centre, facing north. */
// biome-ignore format: one piece a line
const NORTH = new Map<string, readonly Offset[]>([
  ['I', [[-1, 0], [0, 0], [1, 0], [2, 0]]],
  ['O', [[0, 0], [1, 0], [0, 1], [1, 1]]],
  ['T', [[-1, 0], [0, 0], [1, 0], [0, 1]]],
  ['L', [[-1, 0], [0, 0], [1, 0], [1, 1]]],
  ['J', [[-1, 0], [0, 0], [1, 0], [-1, 1]]],
  ['S', [[-1, 0], [0, 0], [0, 1], [1, 1]]],
  ['Z', [[-1, 1], [0, 1], [0, 0], [1, 0]]],
]);

export const PIECE_NAMES = /* @__PURE__ */ BOX_PIECES.map(({ name }) => name);

/** Each is a quarter turn clockwise from the one before. */
const ORIENTATIONS: readonly unknown[] = ['north', 'east', 'south', 'west'];

/** The protocol cannot describe rules, so a bot takes these for granted. */
export function checkRules({ width, height, pieces, actions }: RuleSet): void {
  const size = `${width} by ${height}`;
  if (size !== '10 by 20') reject('the board for a TBP bot', size, '10 by 20');
  if (JSON.stringify(pieces) !== JSON.stringify(BOX_PIECES)) {
    const names = pieces.map(({ name }) => name);
    reject('the pieces for a TBP bot', names, 'those of modernRules(), shaped and turned as there');
  }
  if (!actions.includes('hold')) reject('the actions for a TBP bot', actions, 'a list with "hold"');
}

/** Gives `undefined` for a move that is malformed. */
export function readMove(move: unknown): Move | undefined {
  if (!isRecord(move) || !isRecord(move.location)) return undefined;
  const { type, orientation, x, y } = move.location;
  if (typeof type !== 'string' || typeof x !== 'number' || typeof y !== 'number') return undefined;
  const turns = ORIENTATIONS.indexOf(orientation);
  let offsets = NORTH.get(type);
  if (!offsets || turns < 0) return undefined;
  for (let turn = 0; turn < turns; turn++) offsets = offsets.map(([dx, dy]) => [dy, -dx]);
  return {
    piece: type,
    cells: offsets.map(([dx, dy]) => ({ x: x + dx, y: y + dy })),
    spin: move.spin === 'full' || move.spin === 'mini' ? move.spin : null,
  };
}

/** The protocol has no word for hold, so the move is made by whichever piece can get there. */
export function planForMove(game: Game, move: Move): Plan | undefined {
  const cells = move.cells.map(({ x, y }) => ({ x, y: game.settings.rules.height - 1 - y }));
  const target = { cells, spins: [move.spin] };
  const isInPlay = move.piece === game.getState().piece?.name;
  const direct = isInPlay ? planTo(game, { ...target, usesHold: false }) : undefined;
  return direct ?? planTo(game, { ...target, usesHold: true });
}
