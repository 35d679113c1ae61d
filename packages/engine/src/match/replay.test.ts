import { expect, it } from 'vitest';
import { unseal } from '../formats/envelope';
import { createGame, modernRules } from '../index';
import { encodeReplay, loadGame, openReplay, verifyReplay } from '../replay/index';
import { accepted, codeOf, forge } from '../replay/testing/texts';
import { createMatch, encodeMatch, openMatch, verifyMatch } from './index';
import { clear, stagedMatch, topOut, waste } from './testing/staged';

/** Side 0 attacks after `wait` ms, or not at all. Side 1 tops out at 2,000 ms. */
function playedMatch(wait, options = {}) {
  const match = stagedMatch('41', options);
  match.advance(wait ?? 0);
  (wait === null ? waste : clear)(match.games[0]);
  match.advance(2000 - (wait ?? 0));
  topOut(match.games[1]);
  match.advance(1);
  return match;
}

/** A match text made of two sides' own replays. */
function splice(first, second, winner = 0) {
  const [a, b] = [first, second].map((game) => unseal('replay', encodeReplay(game)));
  const changes = { games: [a.data, b.data], split: a.inputs.length, winner };
  return forge(encodeMatch(playedMatch(0)), changes, a.inputs + b.inputs);
}

const match = playedMatch(100);
const text = encodeMatch(match);

it('gives the winner and both games', () => {
  expect(text).toMatch(/^MFM2-[\w-]+$/);
  expect(splice(...match.games)).toBe(text);
  expect(verifyMatch(text)).toMatchObject({
    ok: true,
    status: 'over',
    winner: 0,
    duration: 2000,
    games: [
      { lines: 4, outcome: 'ended', stats: { attack: 4, risen: 0 } },
      { lines: 0, stats: { attack: 0, risen: 4 } },
    ],
  });
});

it('gives the winner of a match that one side resigned', () => {
  const resigned = stagedMatch('4');
  resigned.games[0].end();
  expect(verifyMatch(encodeMatch(resigned))).toMatchObject({ status: 'over', winner: 1 });
});

it('lets each player have a handling of their own, unless one is expected', () => {
  const own = createMatch({ record: true });
  own.games[1].setRepeat({ delay: 50 });
  expect(codeOf(verifyMatch(encodeMatch(own), { expect: {} }))).toBe('ok');
  expect(codeOf(verifyMatch(encodeMatch(own), { expect: { repeat: {} } }))).toBe('unexpected');
});

it.each([
  ['another winner', () => forge(text, { winner: 1 }), /recorded winner/],
  ['a draw', () => forge(text, { winner: null }), /recorded winner/],
  ['garbage never sent', () => splice(playedMatch(null).games[0], match.games[1]), /Side 1 did/],
  ['garbage left out', () => splice(match.games[0], playedMatch(null).games[1]), /Side 1 did/],
  ['garbage that came late', () => splice(match.games[0], playedMatch(102).games[1]), /Side 1/],
  ['games of two lengths', () => splice(stagedMatch('41').games[0], match.games[1]), /lengths/],
  ['two seeds', () => splice(match.games[0], playedMatch(100, { seed: 2 }).games[1]), /seed "2"/],
  ['a field from a later release', () => forge(text, { third: 1 }), /newer Minofall/],
  ['one game', () => forge(text, { games: [{}] }), /"games" is wrong/],
  ['its end cut off', () => text.slice(0, -9), /The match is cut off/],
])('is refused with %s', (_, make, message) => {
  for (const read of [verifyMatch, openMatch]) expect(read(make()).error.message).toMatch(message);
});

it('is refused if it is not the expected game', () => {
  expect(verifyMatch(text, { expect: { rules: modernRules() } }).error.code).toBe('unexpected');
});

it('is never taken for a game, nor a game for a match', () => {
  for (const read of [verifyReplay, openReplay, loadGame]) {
    expect(read(text).error).toMatchObject({ code: 'wrongKind', message: /is a match, not a/ });
  }
  const solo = encodeReplay(createGame({ record: true }));
  expect(verifyMatch(solo).error.message).toBe('The text is a replay, not a match.');
});

it('gives no solo score to a side that hides its mark but keeps its garbage', () => {
  const hidden = forge(encodeReplay(match.games[1]), { garbage: undefined });
  expect(codeOf(verifyReplay(hidden))).toBe('mismatch');
});

it('is found in pasted text', () => {
  const wrapped = text.replace(/.{60}/g, '$&\r\n');
  expect(accepted(verifyMatch(`Look: https://example.com/#/replay/${wrapped}.`)).winner).toBe(0);
});

it('needs the option record', () => {
  expect(() => encodeMatch(createMatch())).toThrow(/record must be true to make a replay/);
  expect(() => encodeMatch(createGame())).toThrow(/match must be from createMatch/);
});

it('is refused for its work if one side is flooded with garbage that it never takes', () => {
  const side = encodeReplay(stagedMatch('1').games[0]);
  const flood = forge(side, { codes: [{ type: 'garbage', rows: 1 }] }, 'AA'.repeat(200_000));
  expect(codeOf(openReplay(flood))).toBe('tooMuchWork');
});
