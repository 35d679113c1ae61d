import { expect, test } from 'vitest';
import { eventsOf } from '../../game/testing/probes';
import { advanceTogether, createGame, modernRules } from '../../index';
import { createMatch, encodeMatch, verifyMatch } from '../../match/index';
import { createBot, createPilot } from '../index';

const attacker = createBot({ style: 'attack', strength: 'fast' });
const survivor = createBot({ strength: 'fast' });
const MODERN = { rules: modernRules(), seed: 6, record: true };

/** At one pace, the pilots lock their pieces in the same milliseconds. */
function seat(bots, options = {}) {
  const match = createMatch({ ...MODERN, players: bots.length, ...options });
  const pilots = match.games.map((game, side) =>
    createPilot(game, { bot: bots[side], piecesPerSecond: 4 }),
  );
  return { match, pilots };
}

test.each([
  ['two', [attacker, survivor]],
  ['four', [attacker, attacker, survivor, attacker]],
])('neither the slicing of time nor their order changes a match of %s pilots', (_, bots) => {
  const [whole, ...others] = [15_000, 1000 / 60, 7.5, 15_000].map((slice, index) => {
    const { match, pilots } = seat(bots);
    const events = eventsOf(match);
    if (index > 1) pilots.reverse();
    for (let count = 0; count < Math.round(15_000 / slice); count++) {
      advanceTogether(match, pilots, slice);
    }
    expect(events.filter(({ to }) => typeof to === 'number').length).toBeGreaterThan(3);
    return encodeMatch(match);
  });
  expect(others).toEqual([whole, whole, whole]);
  const asked = { ...MODERN, players: bots.length };
  expect(verifyMatch(whole, { expect: asked, allowAssists: true }).ok).toBe(true);
});

test('equal pilots that reach the goal in one millisecond draw', () => {
  const { match, pilots } = seat([attacker, attacker, attacker], { goal: { lines: 8 } });
  advanceTogether(match, pilots, 60_000);
  expect(match.getState()).toEqual({ status: 'over', winner: null, places: [1, 1, 1] });
});

test('a host that sleeps until a pilot or the clock is due gets the same match', () => {
  const [slept, whole] = [0, 1].map(() => seat([attacker, survivor], { limit: { time: 5000 } }));
  const { match, pilots } = slept;
  while (match.getState().status !== 'over') {
    const wait = Math.min(...[match, ...pilots].map((each) => each.timeUntilDue()));
    advanceTogether(match, pilots, wait);
  }
  advanceTogether(whole.match, whole.pilots, 5000);
  expect(encodeMatch(match)).toBe(encodeMatch(whole.match));
});

test.each([
  ['makes a replay', encodeMatch],
  ['pauses', (match) => match.pause()],
])('a listener that %s at an attack favours neither of two equal pilots', (_, react) => {
  const { match, pilots } = seat([attacker, attacker]);
  match.games[0].onEvent(({ sent }) => sent && react(match));
  const events = eventsOf(match);
  advanceTogether(match, pilots, 10_000);
  expect(events.filter(({ type }) => type === 'attack').slice(0, 2)).toMatchObject([
    { side: 0, to: 1 },
    { side: 1, to: 0 },
  ]);
});

test('a replay that is made while attacks are on their way verifies', () => {
  const { match, pilots } = seat([attacker, attacker]);
  const texts = [];
  const recorder = {
    timeUntilDue: () => Infinity,
    act: () => match.games[0].getStats().attack && texts.push(encodeMatch(match)),
  };
  advanceTogether(match, [...pilots, recorder], 10_000);
  expect(verifyMatch(texts[0], { expect: MODERN, allowAssists: true }).ok).toBe(true);
});

test('with no pilots, time just passes', () => {
  const game = createGame();
  advanceTogether(game, [], 250);
  expect(game.getTime()).toBe(250);
});

test('a bad argument is named', () => {
  const { match, pilots } = seat([survivor, survivor]);
  expect(() => advanceTogether(match.games, pilots, 1)).toThrow(/clock must be a game or a match/);
  for (const wrong of [pilots[0], match.games, [null]]) {
    expect(() => advanceTogether(match, wrong, 1)).toThrow(/pilots must be a list of pilots/);
  }
  expect(() => advanceTogether(match, pilots, -1)).toThrow(/the time must be a finite number/);
});

test('a pilot is due at once when it is new, and when someone else has moved or undone', () => {
  const game = createGame({ seed: 1, undo: true });
  const pilot = createPilot(game);
  const changes = [() => {}, () => game.dispatch('hardDrop'), game.undo];
  for (const change of changes) {
    change();
    expect(pilot.timeUntilDue()).toBe(0);
    pilot.act();
    expect([pilot.timeUntilDue(), game.getTime()]).toEqual([360, 0]);
  }
});

test('a pilot is not due while its game is paused or out', () => {
  const { match, pilots } = seat([survivor, survivor, survivor]);
  match.games[0].end();
  expect(pilots.map((pilot) => pilot.timeUntilDue())).toEqual([Infinity, 0, 0]);
  match.pause();
  expect(pilots[1].timeUntilDue()).toBe(Infinity);
});

test('a pilot looks for a promised plan every frame', () => {
  const pilot = createPilot(createGame(), { bot: { plan: () => new Promise(() => {}) } });
  pilot.act();
  expect(pilot.timeUntilDue()).toBe(16);
});

test('a pilot that is given only 0 ms still plays, in the time that another lets pass', () => {
  const { match, pilots } = seat([survivor, survivor]);
  for (let count = 0; count < 400; count++) {
    pilots[0].advance(5);
    pilots[1].advance(0);
  }
  expect(match.games[1].getStats().pieces).toBeGreaterThanOrEqual(7);
});
