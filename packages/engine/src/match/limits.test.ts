import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createPilot } from '../bot/index';
import { eventsOf } from '../game/testing/probes';
import { RULE_SETS } from '../game/testing/random-games';
import { modernRules } from '../index';
import { accepted, codeOf, forge } from '../replay/testing/texts';
import { createMatch, encodeMatch, verifyMatch } from './index';
import { matchOptions, playMatch, scripts } from './testing/random-matches';
import { clear, resultOfPair, stagedMatch, topOut, waste } from './testing/staged';

const TWO_PIECES = { limit: { pieces: 2 } };

const verify = (match, text = encodeMatch(match)) =>
  verifyMatch(text, { expect: match.games[0].settings, anySeed: true, allowAssists: true });

/** The match and its replay must agree. */
function expectWinner(match, winner) {
  expect(match.getState()).toEqual(resultOfPair(winner));
  expect(verify(match)).toMatchObject(resultOfPair(winner));
}

describe.each([0, 1])('side %i', (side) => {
  const other = 1 - side;

  /** This side plays both of its pieces, and has then waited for a second. */
  function waiting(moves, options = {}) {
    const match = stagedMatch('44', { ...TWO_PIECES, ...options });
    for (const move of moves) move(match.games[side]);
    match.advance(1000);
    return match;
  }

  it.each([{ pieces: 30 }, { time: 20_000 }])('beats an idle player with the limit %j', (limit) => {
    const match = createMatch({ rules: modernRules(), seed: 7, limit, record: true });
    createPilot(match.games[side], { piecesPerSecond: 3 }).advance(3_600_000);
    expectWinner(match, side);
  });

  it('waits at its limit, and takes no more garbage', () => {
    const match = waiting([waste, waste]);
    clear(match.games[other]);
    match.advance(1000);
    expect(match.games[side].getState()).toMatchObject({ outcome: 'outOfPieces', incoming: 0 });
    expect(match.games[side].getTime()).toBe(0);
    expect(verify(match)).toMatchObject({ status: 'playing', winner: null, duration: 2000 });
  });

  it('sends the garbage of its last piece', () => {
    expect(waiting([waste, clear]).games[other].getState().incoming).toBe(4);
  });

  it.each([
    ['wins with more points', [clear, clear], side],
    ['draws with as many', [waste, clear], null],
    ['loses with fewer', [waste, waste], other],
  ])('%s, once the other has reached the limit too', (_, moves, winner) => {
    const match = waiting(moves);
    const events = eventsOf(match);
    for (const move of [clear, waste]) move(match.games[other]);
    expectWinner(match, winner);
    expect(events.at(-1)).toEqual({ type: 'matchOver', winner });
  });

  it('loses to one who reaches the goal later', () => {
    const match = stagedMatch('11', { ...TWO_PIECES, goal: { lines: 1 } });
    for (const move of [waste, waste]) move(match.games[side]);
    match.advance(1000);
    clear(match.games[other]);
    expectWinner(match, other);
  });

  it.each([0, 1000])('wins with fewer points if the other tops out after %i ms', (ms) => {
    const match = stagedMatch('6'.repeat(9), { limit: { pieces: 9 } });
    for (let piece = 0; piece < 9; piece++) {
      for (let step = 0; step < piece % 3; step++) match.games[side].dispatch('left');
      waste(match.games[side]);
    }
    match.advance(ms);
    clear(match.games[other]);
    topOut(match.games[other]);
    expect(match.games[other].getState().score).toBeGreaterThan(0);
    expectWinner(match, side);
  });

  it('wins if the other resigns, and has nothing to resign itself', () => {
    const match = waiting([waste, waste]);
    clear(match.games[other]);
    match.games[side].end();
    expect(match.getState().status).toBe('playing');
    match.games[other].end();
    expectWinner(match, side);
  });

  it('draws if the match is ended while it waits', () => {
    const match = waiting([clear, clear]);
    match.end();
    expectWinner(match, null);
  });

  it('pauses and resumes the match while it waits', () => {
    const match = waiting([clear, clear]);
    match.games[side].pause();
    match.advance(500);
    expect(verify(match)).toMatchObject({ status: 'paused', duration: 1000 });
    match.games[side].resume();
    match.games[side].advance(30);
    expect(match.games[other].getTime()).toBe(1030);
  });

  it('waits with its pieces used up until the time is up', () => {
    const match = waiting([clear, clear], { limit: { pieces: 2, time: 5000 } });
    match.advance(60_000);
    expectWinner(match, side);
    expect(verify(match).duration).toBe(5000);
  });

  it('cannot be made the loser by a text that stops the other game', () => {
    for (const ms of [0, 1000]) {
      const match = stagedMatch('44', TWO_PIECES);
      for (const move of [clear, clear]) move(match.games[side]);
      match.advance(ms);
      match.end();
      expect(codeOf(verify(match, forge(encodeMatch(match), { winner: other })))).toBe('mismatch');
    }
  });
});

it('a random match with limits has the winner that the rules name, and no other verifies', () => {
  const limit = fc.record({
    pieces: fc.integer({ min: 1, max: 14 }),
    time: fc.option(fc.integer({ min: 1, max: 9000 }), { nil: undefined }),
  });
  const options = matchOptions(fc.oneof(...Object.values(RULE_SETS)));
  let waits = 0;
  const check = (given, limit, script) => {
    const match = playMatch(createMatch({ ...given, limit, gravity: true }), script);
    match.advance(86_400_000);
    const states = match.games.map((game) => game.getState());
    const sidesWith = (test) => [0, 1].filter((side) => test(states[side]));
    const best = Math.max(...states.map(({ score }) => score));
    const [first, second] = [
      sidesWith(({ outcome }) => outcome === 'won'),
      sidesWith(({ outcome }) => !/Out$/.test(outcome)),
    ];
    let winners = first.length ? first : second;
    if (!first.length && second.length === 2) winners = sidesWith(({ score }) => score === best);
    const winner = winners.length === 1 ? winners[0] : null;
    expectWinner(match, winner);
    for (const claimed of [0, 1, null].filter((each) => each !== winner)) {
      const forged = forge(encodeMatch(match), { winner: claimed });
      expect(codeOf(verify(match, forged))).toBe('mismatch');
    }
    const { games, duration } = accepted(verify(match));
    if (games.some((game) => game.duration < duration - 1)) waits++;
  };
  fc.assert(fc.property(options, limit, scripts, check), { seed: 27, numRuns: 100 });
  expect(waits).toBeGreaterThan(20);
});
