import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { sweep } from '../../../../../scripts/sweep';
import { createPilot } from '../../bot/index';
import { advanceTogether, classicRules, deriveRules, modernRules } from '../../index';
import { retroRules } from '../../variants/index';
import { createReferee, joinMatch, verifyMatch } from '../index';
import { createNetwork } from '../testing/network';
import { STAGE, topOut } from '../testing/staged';

test('a key acts at once on the own board, whatever the lag, and not before the countdown is over', () => {
  const { peers, wait } = createNetwork({ seed: 1, countdownMs: 3000 });
  wait(100);
  peers[0].lag = 200;
  const { game, match } = peers[0];
  const { x } = game.getState().piece;
  game.dispatch('left');
  game.press('left');
  expect(match.getTime()).toBeLessThan(0);
  expect(game.getState().piece.x).toBe(x);
  wait(3000);
  game.press('left');
  expect(game.getState().piece.x).toBe(x - 1);
});

test('nobody can pause, and each player has their own handling', () => {
  const { peers, wait, finish, referee } = createNetwork({ seed: 1, countdownMs: 500 });
  wait(100);
  peers[1].game.setRepeat({ delay: 80, rate: 10 });
  peers[1].game.pause();
  wait(1000);
  expect(peers[1].game.getTime()).toBeGreaterThan(500);
  peers[0].game.end();
  finish();
  const { games } = verifyMatch(referee.getResult().replay, { expect: { seed: 1 } });
  expect(games.map(({ repeat }) => repeat.delay)).toEqual([167, 80]);
});

test('many entries go in several reports, each small enough for a transport', () => {
  const { peers, wait, referee } = createNetwork({ seed: 1 });
  wait(100);
  const sizes = [];
  peers[0].editReport = (report) => {
    sizes.push(report.entries.length);
    return report;
  };
  for (let move = 0; move < 450; move++) peers[0].game.dispatch(move % 2 ? 'left' : 'right');
  wait(500);
  expect(sizes.filter(Boolean)).toEqual([200, 200, 50]);
  expect(referee.welcome(0).boards[0].entries).toHaveLength(450);
});

test('another board moves at an even pace, though its news comes in bursts', () => {
  const { peers, wait } = createNetwork({ seed: 1 }, 1);
  wait(2000);
  const [board] = peers[2].match.boards;
  for (let frame = 0; frame < 600; frame++) {
    const before = board.getTime();
    wait(25);
    expect(board.getTime() - before).toBe(25);
  }
  expect(peers[0].game.getTime() - board.getTime()).toBeLessThanOrEqual(600);
});

test('a host that sleeps until something is due misses no change', () => {
  const { peers, wait } = createNetwork({ rules: modernRules({ level: 9 }), seed: 1 });
  wait(1000);
  const { match } = peers[0];
  const states = () => match.boards.map((board) => board.getState());
  let changes = 0;
  for (let step = 0; step < 100; step++) {
    const before = states();
    match.advance(Math.max(0, match.timeUntilDue() - 1));
    expect(states().every((state, side) => state === before[side])).toBe(true);
    match.advance(1);
    if (states().some((state, side) => state !== before[side])) changes++;
  }
  expect(changes).toBeGreaterThan(20);
});

test('the end reaches the listeners of each board, and then of the match, once', () => {
  const { peers, wait, finish, reload } = createNetwork(STAGE);
  wait(100);
  const heard = [];
  peers[1].game.onEvent(({ type, reason }) => heard.push([type, reason]));
  peers[1].match.onEvent((event) => heard.push(event));
  topOut(peers[0].game);
  finish();
  reload(peers[0], 0);
  wait(1000);
  expect(heard).toEqual([['gameOver', 'ended'], { type: 'matchOver', winner: 1 }]);
  expect(peers[0].match.getState()).toEqual(peers[1].match.getState());
  expect(peers[0].match.side).toBe(0);
});

test.each([
  ['five-cell pieces', classicRules({ pieces: 'hard' })],
  ['a rule set with delays', retroRules({ level: 5 })],
])('bots play %s to a result', (_, rules) => {
  const options = { rules, seed: 3, goal: { lines: 8 } };
  const { peers, wait, referee } = createNetwork(options);
  wait(100);
  const pilots = peers.map(({ game }, side) => createPilot(game, { piecesPerSecond: 1 + side }));
  for (const peer of peers) peer.rate = 0;
  while (!referee.getResult()) {
    for (const [side, { match }] of peers.entries()) advanceTogether(match, [pilots[side]], 25);
    wait(25);
  }
  const { replay, assists } = referee.getResult();
  expect(assists).toEqual([['bot'], ['bot']]);
  expect(verifyMatch(replay, { expect: options }).error.code).toBe('assisted');
  expect(verifyMatch(replay, { expect: options, allowAssists: true }).winner).toBe(1);
  expect(peers.flatMap(({ refusals }) => refusals)).toEqual([]);
});

test('rules that the client lacks, or has otherwise, are refused by name', () => {
  const rules = deriveRules(modernRules(), { id: 'mine' });
  const welcome = createReferee({ rules }).welcome();
  const other = deriveRules(modernRules(), { id: 'mine', preview: 1 });
  for (const given of [undefined, other]) {
    const { error } = joinMatch(welcome, { rules: given });
    expect(error).toMatchObject({
      code: 'unknownRules',
      message: expect.stringContaining('"mine"'),
    });
  }
  expect(joinMatch(welcome, { rules: [retroRules(), rules] })).toMatchObject({
    ok: true,
    side: null,
  });
});

test('no message makes a client throw, but a bad option does', () => {
  const welcome = createReferee({ seed: 1 }).welcome(0);
  const broken = fc.tuple(fc.constantFrom(...Object.keys(welcome), 'replay'), fc.anything());
  const messages = fc.oneof(
    fc.anything(),
    broken.map(([name, value]) => ({ ...welcome, [name]: value })),
    fc.record({
      type: fc.constantFrom('update', 'garbage'),
      time: fc.anything(),
      boards: fc.anything(),
      number: fc.constant(0),
      rows: fc.anything(),
    }),
  );
  const holds = (message) => {
    expect(joinMatch(message).ok).toBeTypeOf('boolean');
    const match = joinMatch(welcome, { send: vi.fn() });
    expect(match.receive(message).ok).toBeTypeOf('boolean');
    match.advance(5000);
  };
  fc.assert(fc.property(messages, holds), { numRuns: sweep(200, 500), seed: 1 });
  expect(() => joinMatch(welcome, { send: 'socket' })).toThrow('send must be a function');
});
