// Players and servers keep these texts, so every later version must read them as they are.
// If a test here fails, mend the code: the fixtures are never written again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { accepted } from '../replay/testing/texts';
import { openMatch, verifyMatch } from './index';
import { resultOfPair } from './testing/staged';

function read(name) {
  const file = new URL(`../../fixtures/format-2/${name}.jsonl`, import.meta.url);
  return readFileSync(file, 'utf8').trim().split('\n').map(JSON.parse);
}

/** These results were stored without places, which for two players follow from the winner. */
function withPlaces({ result, ...fixture }) {
  const places = result.status === 'over' ? resultOfPair(result.winner).places : [null, null];
  return { ...fixture, result: { ...result, places } };
}

const fixtures = [
  ...[...read('matches'), ...read('matches-with-limits')].map(withPlaces),
  ...read('matches-of-many'),
  ...read('matches-online'),
];

/** Version 0.2.0 counted a limit as a loss, which gave these another result than they have now. */
const BY_THE_EARLIER_RULE = [
  'idle-win-at-a-piece-limit',
  'idle-draw-at-a-time-limit',
  'idle-draw-short-of-a-goal',
  'draw-with-both-out-of-pieces',
];

function verify(text) {
  const { players } = accepted(openMatch(text));
  const asked = { ...players[0].settings, players: players.length };
  return verifyMatch(text, { expect: asked, allowAssists: true });
}

test.each(fixtures)('the match $name opens, and plays to its end', ({ text, result }) => {
  const { players, ...figures } = accepted(openMatch(text));
  expect(figures).toEqual(result);
  for (const [side, player] of players.entries()) {
    player.advance(result.duration);
    const { score, outcome } = result.games[side];
    expect(player.getState()).toMatchObject({ score, outcome });
  }
});

test.each(fixtures)('the match $name verifies only with a true winner', (fixture) => {
  const refusal = {
    ok: false,
    error: { code: 'mismatch', message: expect.stringContaining('counts a limit as a loss') },
  };
  const isEarlier = BY_THE_EARLIER_RULE.includes(fixture.name);
  expect(verify(fixture.text)).toEqual(isEarlier ? refusal : fixture.result);
});
