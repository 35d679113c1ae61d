// A match's text holds the data of each game as a replay in format 2, and then their inputs end to end.
import { isRecord } from '../core/options';
import { type Data, unseal } from './envelope';
import { ensure } from './errors';
import { compareSetting } from './expected';
import { readInteger, readList } from './fields';
import { format2, refuseUnknownFields } from './format-2';
import { MAX_PLAYERS } from './limits';
import type { ReadContext } from './summary';
import { readGame, type StoredGame } from './texts';

/** A match as a text describes it. Only playing all its logs shows whether that is true. */
export interface StoredMatch {
  readonly games: readonly [StoredGame, StoredGame, ...StoredGame[]];
  readonly winner: number | null;
  /** Whether a referee followed it over a network. */
  readonly online: boolean;
  // A text of two players on one clock has neither of these, since both follow from its games and its winner.
  readonly resigned?: readonly number[];
  /** The sender and the receiver of each batch of garbage, in order. It can be read once. */
  readonly routes?: Iterable<readonly [number, number]>;
}

/** The inputs of each game. `split` tells where those of each but the first begin. */
function splitInputs(inputs: string, split: unknown, players: number): string[] {
  const starts = readList(players === 2 ? [split] : split, 'split', players - 1);
  let start = 0;
  return [...starts, inputs.length].map((next) => {
    const end = readInteger(next, 'split', start, inputs.length);
    const part = inputs.slice(start, end);
    start = end;
    return part;
  });
}

/** Each route is two digits. They are read as they are needed, since a text can hold millions. */
function* readRoutes({ routes }: Data, players: number): Iterable<readonly [number, number]> {
  ensure(typeof routes === 'string', 'routes');
  const sideAt = (index: number): number =>
    readInteger(Number.parseInt(routes.charAt(index), 10), 'routes', 0, players - 1);
  for (let index = 0; index < routes.length; index += 2) yield [sideAt(index), sideAt(index + 1)];
}

/** On one clock a match is over before its last player can resign. */
function readResigned(data: Data, games: readonly StoredGame[], online: boolean): number[] {
  const most = online ? games.length : games.length - 1;
  const sides = readList(data.resigned, 'resigned', 0, most).map((side) =>
    readInteger(side, 'resigned', 0, games.length - 1),
  );
  ensure(
    sides.every((side) => games[side]?.outcome === 'ended'),
    'resigned',
  );
  return sides;
}

export function readMatch(
  text: unknown,
  context: ReadContext,
  expectedPlayers?: number,
): StoredMatch {
  const { version, data, inputs } = unseal('match', text);
  ensure(version === format2.version, 'version');
  const online = data.online === true;
  const hasRoutes = online || !Array.isArray(data.games) || data.games.length !== 2;
  refuseUnknownFields(data, [
    ...['games', 'split', 'winner'],
    ...(hasRoutes ? ['resigned', 'routes'] : []),
    ...(online ? ['online'] : []),
  ]);
  const listed = readList(data.games, 'games', 2, MAX_PLAYERS);
  const players = listed.length;
  if (expectedPlayers) compareSetting('players', players, expectedPlayers);
  const logs = splitInputs(inputs, data.split, players);

  function readSide(side: number, expected: ReadContext['expected']): StoredGame {
    const game = listed[side];
    ensure(isRecord(game), 'games');
    const contents = { version, data: game, inputs: logs[side] as string };
    return { ...readGame('replay', contents, { ...context, expected }), players };
  }

  const first = readSide(0, context.expected);
  ensure(first.settings.garbage, 'garbage');
  // The players have the same game, but each has a handling of their own.
  const shared = { ...first.settings, repeat: context.expected?.repeat };
  const others = listed.slice(1).map((_, index) => readSide(index + 1, shared));
  const games = [first, ...(others as [StoredGame, ...StoredGame[]])] as const;
  const winner = data.winner === null ? null : readInteger(data.winner, 'winner', 0, players - 1);
  if (!hasRoutes) return { games, winner, online };
  const resigned = readResigned(data, games, online);
  return { games, winner, online, resigned, routes: readRoutes(data, players) };
}
