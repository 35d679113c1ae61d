import { expect, it } from 'vitest';
import { unseal } from '../formats/envelope';
import { createGame, modernRules } from '../index';
import { encodeReplay, loadGame, openReplay, verifyReplay } from '../replay/index';
import { accepted, codeOf, forge } from '../replay/testing/texts';
import { createMatch, encodeMatch, openMatch, verifyMatch } from './index';
import { clear, STAGE, stagedMatch, topOut, waste } from './testing/staged';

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
const asked = { expect: { ...STAGE, queue: [...'41'] } };

it('gives the winner and both games', () => {
  expect(text).toMatch(/^MFM2-[\w-]+$/);
  expect(splice(...match.games)).toBe(text);
  expect(verifyMatch(text, asked)).toMatchObject({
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
  const resigned = stagedMatch('41');
  resigned.games[0].end();
  expect(verifyMatch(encodeMatch(resigned), asked)).toMatchObject({ status: 'over', winner: 1 });
});

it('lets each player have a handling of their own, unless one is expected', () => {
  const own = createMatch({ seed: 1, record: true });
  own.games[1].setRepeat({ delay: 50 });
  expect(codeOf(verifyMatch(encodeMatch(own), { expect: { seed: 1 } }))).toBe('ok');
  expect(codeOf(verifyMatch(encodeMatch(own), { expect: { seed: 1, repeat: {} } }))).toBe(
    'unexpected',
  );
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
  expect(verifyMatch(make(), asked).error.message).toMatch(message);
  expect(openMatch(make()).error.message).toMatch(message);
});

it('is refused if it is not the expected game', () => {
  for (const other of [
    { rules: modernRules(), queue: [] },
    { seed: 2 },
    { limit: { pieces: 90 } },
  ]) {
    expect(codeOf(verifyMatch(text, { expect: { ...asked.expect, ...other } }))).toBe('unexpected');
  }
});

it('is not checked without the expected match and its seed, unless any seed will do', () => {
  const seedless = { expect: { ...asked.expect, seed: undefined } };
  expect(() => verifyMatch(text)).toThrow(/expect must be/);
  expect(() => verifyMatch(text, { expect: undefined })).toThrow(/expect must be/);
  expect(() => verifyMatch(text, seedless)).toThrow(/expect.seed must be/);
  expect(codeOf(verifyMatch(text, { ...seedless, anySeed: true }))).toBe('ok');
});

it.each([0, 1])('is refused if side %i had help, unless help is allowed', (side) => {
  const helped = playedMatch(100);
  helped.games[side].markAssisted('bot');
  expect(codeOf(verifyMatch(encodeMatch(helped), asked))).toBe('assisted');
  const verified = accepted(verifyMatch(encodeMatch(helped), { ...asked, allowAssists: true }));
  expect(verified.games[side].assists).toEqual(['bot']);
  expect(openMatch(encodeMatch(helped))).toMatchObject(verified);
});

it('is never taken for a game, nor a game for a match', () => {
  for (const read of [(found) => verifyReplay(found, asked), openReplay, loadGame]) {
    expect(read(text).error).toMatchObject({ code: 'wrongKind', message: /is a match, not a/ });
  }
  const solo = encodeReplay(createGame({ record: true }));
  expect(verifyMatch(solo, asked).error.message).toBe('The text is a replay, not a match.');
});

it('gives no solo score to a side that hides its mark but keeps its garbage', () => {
  const hidden = forge(encodeReplay(match.games[1]), { garbage: undefined });
  expect(codeOf(verifyReplay(hidden, asked))).toBe('mismatch');
});

it('is found in pasted text', () => {
  const wrapped = text.replace(/.{60}/g, '$&\r\n');
  expect(accepted(openMatch(`Look: https://example.com/#/replay/${wrapped}.`)).winner).toBe(0);
});

it('needs the option record', () => {
  expect(() => encodeMatch(createMatch())).toThrow(/record must be true to make a replay/);
  expect(() => encodeMatch(createGame())).toThrow(/match must be from createMatch/);
});

it('is not written if it is too long to be read', () => {
  const endless = stagedMatch('4');
  for (let day = 0; day <= 30; day++) endless.advance(86_400_000);
  expect(() => encodeMatch(endless)).toThrow(/the match is too long/);
});

it('is refused for its work if one side is flooded with garbage that it never takes', () => {
  const side = encodeReplay(stagedMatch('1').games[0]);
  const flood = forge(side, { codes: [{ type: 'garbage', rows: 1 }] }, 'AA'.repeat(200_000));
  expect(codeOf(openReplay(flood))).toBe('tooMuchWork');
});
