// Apps load this before any reader, so it imports none. `formats/match-text.ts` reads its text.
import { addToChecksum } from '../formats/checksum';
import { type Parts, sealIfReadable } from '../formats/seal';
import { replayPartsOf } from '../formats/write-game';
import { MAX_GAME_MS } from '../game/constants';
import { recordedSimulation } from '../replay/encode';
import { type Match, simulationOfMatch } from './match';
import { deliverGarbage, type MatchSimulation } from './simulation';

/** `online` marks a match that a referee followed, in which garbage takes time to arrive. */
export function partsOfMatch(
  { boards, standings, routes }: Pick<MatchSimulation, 'boards' | 'standings' | 'routes'>,
  winner: number | null,
  online = false,
): Parts {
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
    winner,
    // For two players on one clock, these follow from their games.
    ...((online || !isPair) && {
      resigned: standings.flatMap(({ outcome }, side) => (outcome === 'ended' ? side : [])),
      routes: routes.flat().join(''),
    }),
    ...(online && { online }),
  };
  return { data, recording };
}

function writeMatch(match: Match): string | undefined {
  const sim = simulationOfMatch(match);
  if (match.games.map(recordedSimulation).some(({ time }) => time > MAX_GAME_MS)) return undefined;
  // A pilot's callback can ask for the text while the attacks of other pilots are still held back.
  deliverGarbage(sim);
  return sealIfReadable('match', partsOfMatch(sim, match.getState().winner));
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
