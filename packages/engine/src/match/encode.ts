// Apps load this before any reader, so it imports none. `formats/match-text.ts` reads its text.
import { reject } from '../core/options';
import { addToChecksum } from '../formats/checksum';
import { sealIfReadable } from '../formats/seal';
import { replayPartsOf } from '../formats/write-game';
import { MAX_GAME_MS } from '../game/constants';
import { recordedSimulation } from '../replay/encode';
import type { Match } from './match';
import { mapPair } from './result';

function writeMatch(match: Match): string | undefined {
  const boards = mapPair(match.games, recordedSimulation);
  if (boards.some(({ time }) => time > MAX_GAME_MS)) return undefined;
  const [first, second] = mapPair(boards, replayPartsOf);
  const { text, checksum } = first.recording;
  const { winner } = match.getState();
  return sealIfReadable('match', {
    data: { games: [first.data, second.data], split: text.length, winner },
    recording: {
      text: text + second.recording.text,
      checksum: addToChecksum(checksum, second.recording.text),
    },
  });
}

/**
 * The match so far, as URL-safe text. Throws unless it was created with `record: true`, and for a
 * match past the limits of a replay.
 */
export function encodeMatch(match: Match): string {
  if (!match?.games) reject('match', match, 'from createMatch');
  const text = writeMatch(match);
  if (text) return text;
  throw new RangeError('Minofall: the match is too long or too large for a replay.');
}
