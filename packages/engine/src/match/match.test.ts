import { describe, expect, it } from 'vitest';
import { createBot, createPilot } from '../bot/index';
import { eventsOf } from '../game/testing/probes';
import { classicRules, deriveRules, modernRules } from '../index';
import { saveGame } from '../replay/index';
import { createMatch } from './index';
import { clear, resultOfPair, stagedMatch, topOut } from './testing/staged';

const outcomesOf = (match) => match.games.map((game) => game.getState().outcome);
const statusesOf = (match) => [match, ...match.games].map((each) => each.getState().status);

describe.each([0, 1])('side %i', (side) => {
  const other = 1 - side;

  it('loses by topping out, once that millisecond has passed', () => {
    const match = createMatch({ seed: 1 });
    const events = eventsOf(match);
    topOut(match.games[side]);
    match.advance(0.5);
    expect(match.getState()).toEqual({ status: 'playing', winner: null, places: [null, null] });
    match.advance(500);
    expect(match.getState()).toEqual(resultOfPair(other));
    expect(outcomesOf(match)[other]).toBe('ended');
    expect(match.games.map((game) => game.getTime())).toEqual([0, 0]);
    expect(events).toEqual([{ type: 'matchOver', winner: other }]);
  });

  it('draws if the other tops out in the same millisecond', () => {
    const match = createMatch({ seed: 1 });
    topOut(match.games[side]);
    topOut(match.games[other]);
    expect(match.getState()).toEqual(resultOfPair(null));
  });

  it('wins by reaching the goal first, and draws if both do at once', () => {
    const [alone, both] = [1, 2].map(() => stagedMatch('4', { goal: { lines: 4 } }));
    for (const game of [alone.games[side], both.games[side], both.games[other]]) clear(game);
    for (const match of [alone, both]) match.advance(1);
    expect(alone.getState()).toEqual(resultOfPair(side));
    expect(both.getState()).toEqual(resultOfPair(null));
  });

  it('resigns with end, during a pause too', () => {
    const match = createMatch();
    match.pause();
    match.games[side].end();
    expect(match.getState()).toEqual(resultOfPair(other));
  });

  it('pauses, resumes and advances the whole match', () => {
    const match = createMatch();
    const seen = [];
    match.games[other].subscribe(() => seen.push(statusesOf(match).join()));
    match.games[side].pause();
    match.advance(100);
    match.games[side].resume();
    match.games[side].advance(30);
    expect(seen).toEqual(['paused,paused,paused', 'playing,playing,playing']);
    expect(match.games.map((game) => game.getTime())).toEqual([30, 30]);
  });

  it('can be played by a pilot, which lets the match end when it tops out', () => {
    const match = createMatch({ rules: modernRules(), seed: 2 });
    const bot = createBot({ strength: 'fast', mistakes: 1 });
    createPilot(match.games[side], { bot, piecesPerSecond: 20 }).advance(60_000);
    expect(match.getState()).toEqual(resultOfPair(other));
  });
});

it('is a draw when nobody plays, when time is up at equal scores, and when it is ended early', () => {
  const matches = [createMatch(), createMatch({ limit: { time: 900 } }), createMatch()];
  matches[2].end();
  for (const match of matches) {
    match.advance(86_400_000);
    expect(match.getState()).toEqual(resultOfPair(null));
  }
  expect(outcomesOf(matches[1])).toEqual(['timeUp', 'timeUp']);
});

it('gives both sides one seed, when it picks the seed itself', () => {
  const [first, second] = createMatch().games;
  expect(second.settings).toEqual(first.settings);
});

it('tells its listeners even if a listener of a game throws', () => {
  const match = stagedMatch('4');
  const events = eventsOf(match);
  match.games[0].onEvent(({ type }) => {
    if (type === 'attack') throw new Error('A listener failed.');
  });
  expect(() => clear(match.games[0])).toThrow('A listener failed.');
  expect(events.map(({ type }) => type)).toEqual(['attack']);
});

it('ends if the rule set throws while time passes', () => {
  const score = ({ emptiedBoard }) => (emptiedBoard ? Number.NaN : 0);
  const base = classicRules({ pieces: { I: ['#o###'] }, width: 5 });
  const match = createMatch({ rules: deriveRules(base, { id: 'broken', score }) });
  expect(() => match.advance(60_000)).toThrow(/the result of score/);
  expect(statusesOf(match)).toEqual(['over', 'over', 'over']);
});

it('leaves the match alone when a clone of one side is played', () => {
  const match = stagedMatch('4');
  const clone = match.games[0].clone();
  clear(clone);
  clone.advance(50);
  match.advance(1);
  expect(match.games[1].getState().incoming).toBe(0);
  expect(match.games[0].getStats()).toMatchObject({ time: 1, attack: 0 });
});

it.each([
  [() => createMatch({ undo: true }), /undo must be false in a match/],
  [() => createMatch({ player: 3 }), /createMatch must be one of .*"players", but got "player"/],
  [() => createMatch({ players: 1 }), /players must be a whole number from 2 to 8, but got 1/],
  [() => createMatch({ players: 9 }), /players must be a whole number from 2 to 8, but got 9/],
  [() => createMatch({ players: '3' }), /players must be a whole number/],
  [() => createMatch(null), /options of createMatch must be an object/],
  [() => createMatch().advance(-1), /the time must be a finite number/],
  [() => saveGame(createMatch().games[0]), /a match has only replays/],
])('names bad input in the error: %#', (call, message) => {
  expect(call).toThrow(message);
});
