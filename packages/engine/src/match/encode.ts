// Apps load this before any reader, so it imports none. `formats/match-text.ts` reads its text.
import { addToChecksum } from '../formats/checksum';
import { sealIfReadable } from '../formats/seal';
import { replayPartsOf } from '../formats/write-game';
import { MAX_GAME_MS } from '../game/constants';
import { recordedSimulation } from '../replay/encode';
import { type Match, refereeOf } from './match';
import { deliverGarbage, type Referee } from './referee';

/** What a text of more than two players needs besides, as it does not follow from their games. */
function fieldsOfMany({ standings, routes }: Referee): object {
  return {
    resigned: standings.flatMap(({ outcome }, side) => (outcome === 'ended' ? side : [])),
    routes: routes.flat().join(''),
  };
}

function writeMatch(match: Match): string | undefined {
  const referee = refereeOf(match);
  const boards = match.games.map(recordedSimulation);
  if (boards.some(({ time }) => time > MAX_GAME_MS)) return undefined;
  // A pilot's callback can ask for the text while the attacks of other pilots are still held back.
  deliverGarbage(referee);
  const parts = boards.map(replayPartsOf);
  const starts: number[] = [];
  const recording = parts
    .map((part) => part.recording)
    .reduce(({ text, checksum }, next) => {
      starts.push(text.length);
      return { text: text + next.text, checksum: addToChecksum(checksum, next.text) };
    });
  const isPair = boards.length === 2;
  const data = {
    games: parts.map((part) => part.data),
    split: isPair ? starts[0] : starts,
    winner: match.getState().winner,
    ...(!isPair && fieldsOfMany(referee)),
  };
  return sealIfReadable('match', { data, recording });
}

/**
 * The match so far, as URL-safe text. Throws unless it was created with `record: true`, and for a
 * match past the limits of a replay.
 */
export function encodeMatch(match: Match): string {
  const text = writeMatch(match);
  if (text) return text;
  throw new RangeError('Minofall: the match is too long or too large for a replay.');
}
