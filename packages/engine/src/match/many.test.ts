import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { unseal } from '../formats/envelope';
import { act, eventsOf, lower } from '../game/testing/probes';
import { play, RULE_SETS } from '../game/testing/random-games';
import { classicRules, modernRules } from '../index';
import { encodeReplay, followGame, openReplay } from '../replay/index';
import { accepted, codeOf, forge } from '../replay/testing/texts';
import { createMatch, encodeMatch, openMatch, verifyMatch } from './index';
import { matchOptions, scripts } from './testing/random-matches';
import { clear, stagedMatch, topOut, waste } from './testing/staged';

const incomingOf = (match) => match.games.map((game) => game.getState().incoming);
const summaryOf = (game) => [game.getState(), game.getStats()];

function verify({ games }, text) {
  const asked = { ...games[0].settings, players: games.length };
  return verifyMatch(text, { expect: asked, anySeed: true });
}

function expectState(match, status, winner, places) {
  expect(match.getState()).toEqual({ status, winner, places });
  expect(verify(match, encodeMatch(match))).toMatchObject({ status, winner, places });
}

describe('garbage', () => {
  it('goes round the others, beginning with the next seat', () => {
    const match = stagedMatch('22222', { players: 4 });
    const events = eventsOf(match);
    for (let count = 0; count < 5; count++) clear(match.games[2]);
    expect(events.map(({ to }) => to)).toEqual([3, 0, 1, 3, 0]);
    expect(incomingOf(match)).toEqual([2, 1, 0, 2]);
  });

  it('has a turn for each sender, which a cancelled attack leaves where it is', () => {
    const match = stagedMatch('222', { players: 3 });
    const events = eventsOf(match);
    for (const side of [0, 1, 1, 0]) clear(match.games[side]);
    expect(events.map(({ to }) => to)).toEqual([1, null, 2, 2]);
  });

  it('that is sent as the match is made is in the logs', () => {
    const rules = classicRules({ pieces: { I: ['o', '#', '#'], dot: ['o'] }, width: 5, height: 6 });
    const board = ['##.##', '##.##', '##.##', '.###.', '.###.', '.###.'];
    const attack = ({ rows }) => rows;
    const options = { rules: { ...rules, attack }, board, queue: ['I', 'dot'], seed: 1 };
    const match = createMatch({ ...options, players: 3 });
    expect(incomingOf(match)).toEqual([3, 3, 3]);
    for (const game of match.games) {
      const follower = followGame(game.settings);
      game.onInput((entry) => follower.feed([entry]));
      expect(summaryOf(follower)).toEqual(summaryOf(game));
    }
  });

  it('passes over those who are out or wait at a limit', () => {
    const match = stagedMatch('222', { players: 5, limit: { pieces: 3 } });
    match.games[1].end();
    for (let count = 0; count < 3; count++) waste(match.games[3]);
    for (let count = 0; count < 3; count++) clear(match.games[0]);
    expect(incomingOf(match)).toEqual([0, 0, 2, 0, 1]);
    expectState(match, 'playing', null, Array(5).fill(null));
  });
});

describe('the result', () => {
  it('goes to the last one standing, and each place is given once it is certain', () => {
    const match = stagedMatch('1', { players: 4 });
    topOut(match.games[1]);
    expectState(match, 'playing', null, [null, null, null, null]);
    match.advance(1);
    expectState(match, 'playing', null, [null, 4, null, null]);
    for (const side of [3, 0]) topOut(match.games[side]);
    match.advance(1);
    expectState(match, 'over', 2, [2, 4, 1, 2]);
  });

  it('is a draw between the last ones if they top out in one millisecond', () => {
    const match = stagedMatch('1', { players: 3 });
    topOut(match.games[0]);
    match.advance(1);
    for (const side of [1, 2]) topOut(match.games[side]);
    expectState(match, 'over', null, [3, 1, 1]);
  });

  it.each([
    [0, 2],
    [2, 0],
  ])('is a draw if %i and then %i reach the goal in one millisecond', (...sides) => {
    const match = stagedMatch('4', { players: 3, goal: { lines: 4 } });
    for (const side of sides) clear(match.games[side]);
    match.advance(1);
    expectState(match, 'over', null, [1, 3, 1]);
  });

  it('goes by score among those who reach the limit', () => {
    const match = stagedMatch('11', { players: 4, limit: { time: 50 } });
    for (const side of [0, 0, 3]) clear(match.games[side]);
    topOut(match.games[0]);
    match.advance(100);
    expectState(match, 'over', 3, [4, 2, 2, 1]);
  });

  it('waits while two are left after a resignation, and comes at once with the next', () => {
    const match = stagedMatch('1', { players: 3 });
    match.games[0].end();
    match.advance(10);
    expectState(match, 'playing', null, [3, null, null]);
    expect(match.games.map((game) => game.getTime())).toEqual([0, 10, 10]);
    match.games[2].end();
    expectState(match, 'over', 1, [3, 1, 2]);
  });

  it('cannot be resigned once the others are out', () => {
    const match = stagedMatch('1', { players: 3 });
    match.games[0].end();
    topOut(match.games[1]);
    match.games[2].end();
    expectState(match, 'over', 2, [3, 2, 1]);
  });

  it('is a draw between those who are in when the match is ended', () => {
    const match = stagedMatch('1', { players: 3 });
    match.games[1].end();
    match.end();
    expectState(match, 'over', null, [1, 3, 1]);
  });

  it('counts a lock that comes as soon as time passes in the next millisecond', () => {
    const options = { rules: modernRules(), seed: 1, record: true, players: 3 };
    const match = createMatch({ ...options, board: Array(20).fill('.#########'), queue: ['O'] });
    act(lower(match.games[0]), `${'left right '.repeat(7)}left`);
    topOut(match.games[1]);
    match.advance(2);
    expect(match.games.map((game) => game.getTime())).toEqual([0, 0, 1]);
    expectState(match, 'over', 2, [2, 3, 1]);
  });
});

describe('a replay', () => {
  const match = stagedMatch('222', { players: 4 });
  for (const side of [0, 0, 3]) clear(match.games[side]);
  match.games[3].end();
  match.advance(100);
  match.end();
  const text = encodeMatch(match);

  it('tells where each batch went, and who resigned', () => {
    const { data } = unseal('match', text);
    expect(data).toMatchObject({ routes: '010230', resigned: [3], winner: null });
  });

  it.each([
    [{ routes: '020130' }, 'mismatch'],
    [{ routes: '0102' }, 'mismatch'],
    [{ routes: '01023030' }, 'mismatch'],
    [{ routes: '01023' }, 'invalid'],
    [{ routes: '010234' }, 'invalid'],
    [{ routes: undefined }, 'invalid'],
    [{ resigned: [] }, 'mismatch'],
    [{ resigned: [4] }, 'invalid'],
    [{ winner: 0 }, 'mismatch'],
    [{ winner: 4 }, 'invalid'],
    [{ split: 0 }, 'invalid'],
    [{ split: [9, 0, 9] }, 'invalid'],
    [{ games: Array(9).fill({}) }, 'invalid'],
  ])('with %j is refused as %s', (changes, code) => {
    expect(codeOf(verify(match, forge(text, changes)))).toBe(code);
    expect(codeOf(openMatch(forge(text, changes)))).toBe(code);
  });

  it('is not the expected match unless as many play', () => {
    expect(verifyMatch(text, { expect: match.games[0].settings }).error).toEqual({
      code: 'unexpected',
      message: 'The replay is of another game: it has players 4, in place of 2.',
    });
  });

  it('may ask for no more free work with eight players than with two', () => {
    const rules = classicRules({ pieces: { I: ['#o##'] }, width: 4, speed: 10 });
    const pair = createMatch({ rules, seed: 1, record: true });
    pair.advance(30_000_000);
    const { data } = unseal('replay', encodeReplay(pair.games[0]));
    const eight = { games: Array(8).fill(data), split: Array(7).fill(0), resigned: [], routes: '' };
    expect(codeOf(openReplay(encodeReplay(pair.games[0])))).toBe('ok');
    expect(codeOf(openMatch(forge(encodeMatch(pair), eight)))).toBe('tooMuchWork');
  });
});

describe.each(Object.entries(RULE_SETS))('a random %s match of three to eight', (_, ruleSets) => {
  const seats = fc.array(fc.nat(), { minLength: 7, maxLength: 23 });
  const tables = fc.tuple(matchOptions(ruleSets), fc.integer({ min: 3, max: 8 }));
  const forAny = (check) =>
    fc.assert(
      fc.property(tables, scripts, seats, ([options, players], script, seats) => {
        const start = () => createMatch({ ...options, players });
        const sideAt = (index) => seats[index % seats.length] % players;
        const moves = script.map(([, move], index) => [sideAt(index), move]);
        moves.splice(seats[0] % 300, 0, [seats[1] % players, ['end']]);
        check(start, moves);
      }),
      { seed: 28, numRuns: sweep(8, 25) },
    );

  it('accounts for every row, never changes a place, and comes back whole from its replay', () => {
    let allSent = 0;
    forAny((start, moves) => {
      const match = start();
      const events = eventsOf(match);
      const incoming = incomingOf(match);
      const heard = match.games.map(eventsOf);
      const places = [];
      match.subscribe((state) => {
        for (const [side, place] of state.places.entries()) {
          places[side] ??= place;
          expect(place).toBe(places[side]);
        }
      });
      for (const [side, move] of moves) play(match.games[side], [move]);
      if (moves.length % 2) match.advance(600_000);

      for (const side of incoming.keys()) {
        const sent = events.filter(({ to }) => to === side).map((event) => event.sent);
        const received = heard[side].filter(({ type }) => type === 'garbageIncoming');
        expect(received.map(({ rows }) => rows).sort()).toEqual(sent.sort());
        allSent += sent.length;
      }
      const text = encodeMatch(match);
      const { settings } = match.games[0];
      expect(verify(match, text)).toMatchObject(match.getState());
      const { players, duration } = accepted(openMatch(text, { rules: settings.rules }));
      for (const player of players) player.advance(duration);
      expect(players.map(summaryOf)).toEqual(match.games.map(summaryOf));
    });
    expect(allSent).toBeGreaterThan(5);
  });

  it('does not depend on how time is sliced', () => {
    forAny((start, moves) => {
      const [whole, sliced] = [start(), start()];
      for (const [side, move] of moves) {
        play(whole.games[side], [move]);
        const isCut = move[0] === 'advance' && Number.isInteger(move[1]);
        play(sliced.games[side], isCut ? Array(8).fill(['advance', move[1] / 8]) : [move]);
      }
      expect(encodeMatch(sliced)).toBe(encodeMatch(whole));
      expect(sliced.getState()).toEqual(whole.getState());
    });
  });
});
