// A match's text holds the data of two replays in format 2, and then their inputs end to end.
import { isRecord } from '../core/options';
import { unseal } from './envelope';
import { ensure } from './errors';
import { readInteger, readList, readOneOf } from './fields';
import { format2, refuseUnknownFields } from './format-2';
import type { ReadContext } from './summary';
import { readGame, type StoredGame } from './texts';

/** A match as a text describes it. Only playing both logs shows whether that is true. */
export interface StoredMatch {
  readonly games: readonly [StoredGame, StoredGame];
  readonly winner: 0 | 1 | null;
}

export function readMatch(text: unknown, context: ReadContext): StoredMatch {
  const { version, data, inputs } = unseal('match', text);
  ensure(version === format2.version, 'version');
  refuseUnknownFields(data, ['games', 'split', 'winner']);
  const [first, second] = readList(data.games, 'games', 2);
  ensure(isRecord(first) && isRecord(second), 'games');
  const split = readInteger(data.split, 'split', 0, inputs.length);

  const game = readGame(
    'replay',
    { version, data: first, inputs: inputs.slice(0, split) },
    context,
  );
  ensure(game.settings.garbage, 'garbage');
  // The players have the same game, but each has a handling of their own.
  const expected = { ...game.settings, repeat: context.expected?.repeat };
  const rest = { version, data: second, inputs: inputs.slice(split) };
  return {
    games: [game, readGame('replay', rest, { ...context, expected })],
    winner: readOneOf(data.winner, 'winner', [0, 1, null]),
  };
}
