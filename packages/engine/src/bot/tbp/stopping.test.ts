import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { strictBot } from '../../../fixtures/tbp/strict-bot.js';
import { createGame, modernRules } from '../../index';
import { createMatch } from '../../match/index';
import { createPilot, createTbpBot } from '../index';

const OPTIONS = { rules: modernRules(), seed: 1 };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp({ game = createGame(OPTIONS), thinkTime = 10, timeout, ...options } = {}) {
  const peer = strictBot(options);
  const bot = createTbpBot(peer, { thinkTime, timeout });
  const listeners = new Set();
  for (const name of ['subscribe', 'onEvent']) {
    const listen = game[name];
    game[name] = (listener) => {
      const unsubscribe = listen(listener);
      listeners.add(unsubscribe);
      return () => listeners.delete(unsubscribe) && unsubscribe();
    };
  }
  const pilot = createPilot(game, { bot, piecesPerSecond: 2 });

  async function fly(ms) {
    for (let time = 0; time < ms; time += 20) {
      pilot.advance(20);
      await vi.advanceTimersByTimeAsync(20);
    }
  }

  async function play() {
    const plan = bot.plan(game);
    await vi.advanceTimersByTimeAsync(thinkTime);
    for (const action of (await plan).actions) game.dispatch(action);
  }

  function expectAtRest() {
    expect([peer.position, peer.breaches]).toEqual([null, []]);
    expect([listeners.size, vi.getTimerCount()]).toEqual([0, 0]);
  }
  return { peer, bot, game, fly, play, expectAtRest };
}

describe.each([
  ['plan and dispatch', ({ play }) => play()],
  ['a pilot', ({ fly }) => fly(1200)],
])('with %s, the bot is stopped', (_, run) => {
  test('at each pause and at the end, and starts afresh in between', async () => {
    const all = setUp();
    for (const halt of ['pause', 'pause', 'end']) {
      all.game.resume();
      await run(all);
      expect(all.peer.position).not.toBeNull();
      all.game[halt]();
      all.expectAtRest();
    }
    expect(all.peer.types.filter((type) => type === 'start')).toHaveLength(3);
  });

  test('when the other side of a match resigns', async () => {
    const { games } = createMatch(OPTIONS);
    const all = setUp({ game: games[0] });
    await run(all);
    games[1].end();
    all.expectAtRest();
  });

  test('3 s after it was last asked', async () => {
    const all = setUp();
    await run(all);
    await vi.advanceTimersByTimeAsync(3000);
    all.expectAtRest();
  });

  test.each(['stopThinking', 'close'])('by %s', async (method) => {
    const all = setUp();
    await run(all);
    all.bot[method]();
    all.expectAtRest();
  });
});

test('a pause cuts its thinking short, and the plan still comes', async () => {
  const { bot, game, expectAtRest } = setUp({ thinkTime: 60_000 });
  const plan = bot.plan(game);
  await vi.advanceTimersByTimeAsync(100);
  game.pause();
  expect((await plan).cells).toHaveLength(4);
  expectAtRest();
});

test('it is stopped after a plan for a paused game', async () => {
  const { game, play, expectAtRest } = setUp();
  game.pause();
  await play();
  expectAtRest();
});

test('a bot that is slower than its pilot builds up no backlog', async () => {
  const { game, peer, fly, expectAtRest } = setUp({ delay: 3000 });
  await fly(20_000);
  game.end();
  const asked = peer.askedAbout.length;
  await vi.runAllTimersAsync();
  expect(peer.askedAbout.length - asked).toBeLessThanOrEqual(1);
  expectAtRest();
});

test.each([0, 50, 4000])(
  'a bot that takes %i ms to suggest nothing forfeits at the timeout, and can play the next piece',
  async (delay) => {
    const at = (x) => [{ location: { type: 'O', orientation: 'north', x, y: 0 }, spin: 'none' }];
    let moves = [];
    const game = createGame({ ...OPTIONS, queue: ['O'] });
    const { bot, expectAtRest } = setUp({ game, thinkTime: 0, delay, choose: () => moves });
    const onError = vi.fn();
    bot.plan(game).catch(onError);
    await vi.advanceTimersByTimeAsync(4999);
    expect(onError).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1);
    expect(onError.mock.lastCall[0].message).toBe('The bot suggested no move for 5000 ms.');
    await vi.runAllTimersAsync();
    expectAtRest();

    moves = at(0);
    const plan = bot.plan(game);
    await vi.advanceTimersByTimeAsync(delay);
    expect((await plan).cells).toContainEqual({ x: 0, y: 19 });
  },
);

test('an answer that comes after a forfeit is not taken for the next position', async () => {
  const at = (x) => [{ location: { type: 'O', orientation: 'north', x, y: 0 }, spin: 'none' }];
  const answers = [[], at(0), at(8)];
  const game = createGame({ ...OPTIONS, queue: ['O'] });
  const { bot } = setUp({ game, thinkTime: 0, delay: 4000, choose: () => answers.shift() });
  const plans = Promise.allSettled([bot.plan(game), bot.plan(game)]);
  await vi.runAllTimersAsync();
  const [first, second] = await plans;
  expect(first.status).toBe('rejected');
  expect(second.value.cells).toContainEqual({ x: 9, y: 19 });
});
