import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createGame, modernRules } from '../../index';
import { createMatch } from '../../match/index';
import { createBot, createPilot, createTbpBot } from '../index';
import { keyOf, playPieces, watchLocks } from '../testing/games';

const fixture = (name) => fileURLToPath(new URL(`../../../fixtures/tbp/${name}`, import.meta.url));
const RECORDING = readFileSync(fixture('cold-clear-2.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const messagesFrom = (sender) =>
  RECORDING.filter(({ from }) => from === sender).map(({ message }) => message);
const recordedMoves = () => messagesFrom('bot').flatMap(({ moves }) => (moves ? [moves] : []));

const newGame = (options) =>
  createGame({ rules: modernRules(), seed: 0, garbage: true, ...options });
const at = (type, orientation, x, y) => ({ location: { type, orientation, x, y }, spin: 'none' });

afterEach(() => vi.useRealTimers());

/** A bot in a worker that gives these lists of moves in turn, and then none. */
function inWorker(suggestions, options) {
  const heard = [];
  const worker = Object.assign(new EventTarget(), { terminate: vi.fn() });
  const say = (data) =>
    queueMicrotask(() => worker.dispatchEvent(new MessageEvent('message', { data })));
  worker.postMessage = (message) => {
    heard.push(message);
    if (message.type === 'rules') say({ type: 'ready' });
    if (message.type === 'suggest') say({ type: 'suggestion', moves: suggestions.shift() ?? [] });
  };
  say(RECORDING[0].message);
  const bot = createTbpBot(worker, { thinkTime: 0, ...options });
  onTestFinished(bot.close);
  return { bot, worker, heard, types: () => heard.map(({ type }) => type) };
}

function inProcess(fault, options) {
  const child = spawn(process.execPath, [fixture('program.js'), fault]);
  const bot = createTbpBot(child, { thinkTime: 0, timeout: 60_000, ...options });
  onTestFinished(bot.close);
  return { bot, child, closed: once(child, 'close') };
}

async function play(game, bot, pieces) {
  for (let piece = 0; piece < pieces; piece++) {
    for (const action of (await bot.plan(game)).actions) game.dispatch(action);
  }
}

describe('the recorded exchange with Cold Clear 2', () => {
  test('is given again, message for message, with its spins and rows sent', async () => {
    const { bot, heard } = inWorker([...recordedMoves(), [at('I', 'north', 0, 39)]]);
    const game = newGame();
    const locks = watchLocks(game);
    await play(game, bot, 120);
    // The bot hears of a move when it is asked for the next.
    await expect(bot.plan(game)).rejects.toThrow();

    const [rules, ...rest] = messagesFrom('frontend');
    const forfeit = [{ type: 'suggest' }, { type: 'stop' }];
    expect(heard).toEqual([{ ...rules, randomizer: 'seven_bag' }, ...rest, ...forfeit]);
    expect(locks.filter(({ feats }) => /tSpin/i.test(feats))).toHaveLength(11);
    expect(game.getStats().attack).toBe(94);
  });

  test.each(['', 'noisy', 'logging'])(
    'is played by a process %s, which ends when it is closed',
    async (fault) => {
      const { bot, closed } = inProcess(fault);
      const game = newGame();
      await play(game, bot, 120);
      expect(game.getStats().attack).toBe(94);
      bot.close();
      await closed;
      await expect(bot.plan(game)).rejects.toThrow('The bot is closed.');
    },
  );

  test("leaves a program's log to a host that reads it", async () => {
    const { bot, child, closed } = inProcess('logging');
    const log = text(child.stderr);
    await play(newGame(), bot, 3);
    bot.close();
    await closed;
    expect((await log).trim().split('\n')).toHaveLength(3);
  });

  test('is played by a pilot in real time, with no restart', async () => {
    const { bot, types } = inWorker(recordedMoves());
    const game = newGame();
    const onError = vi.fn();
    const pilot = createPilot(game, { bot, piecesPerSecond: 3, onError });
    while (game.getStats().pieces < 40) {
      pilot.advance(16);
      await new Promise(setImmediate);
    }
    expect(onError).not.toHaveBeenCalled();
    expect(types()).not.toContain('stop');
  });
});

describe('a position that the bot does not expect', () => {
  test('is sent afresh, with its garbage, hold, combo, back-to-back and bag', async () => {
    const attacker = createBot({ style: 'attack', strength: 'fast' });
    const { games } = createMatch({ rules: modernRules(), seed: 0 });
    const { bot, heard, types } = inWorker([[at('T', 'north', 4, 0)], [at('O', 'north', 0, 39)]]);
    await bot.plan(games[0]);
    const isRich = ({ combo, previousClear, board }) =>
      combo === 1 && previousClear.spin && board.at(-1).some((block) => block?.id < 0);
    for (let turn = 0; !isRich(games[0].getState()); turn++) {
      expect(turn).toBeLessThan(500);
      playPieces(games[+(turn % 7 > 3)], attacker, 1);
      games[0].advance(200);
    }
    await expect(bot.plan(games[0])).rejects.toThrow();

    const { hold, piece, next } = games[0].getState();
    expect(types()).toEqual(['rules', 'start', 'suggest', 'stop', 'start', 'suggest', 'stop']);
    const start = heard[4];
    expect(start).toMatchObject({ hold: hold.name, combo: 1, back_to_back: true });
    expect(start.queue).toEqual([piece, ...next].map(({ name }) => name));
    expect(start.board[0]).toContain('G');
    const { bag_state: bag } = start.randomizer;
    const coming = bag.map(() => {
      playPieces(games[0], attacker, 1);
      return games[0].getState().next.at(-1).name;
    });
    expect(coming.sort()).toEqual(bag.sort());
  });

  test("has no known bag if the pieces are the host's choice", async () => {
    const { bot, heard } = inWorker([[at('O', 'north', 0, 0)]]);
    await bot.plan(newGame({ queue: ['O', 'O'] }));
    expect(heard[1].randomizer).toEqual({ type: 'unknown' });
  });
});

describe('a bot that errs', () => {
  const BAD_MOVES = [
    null,
    {},
    at('T', 'up', 4, 0),
    at('Z', 'north', 4, 0),
    at('T', 'north', 4, 9),
    at('T', 'north', '4', 0),
  ];

  test('gets the first of its moves that can be played', async () => {
    const { bot } = inWorker([[...BAD_MOVES, at('I', 'west', 0, 1), at('T', 'north', 4, 0)]]);
    const { actions, cells } = await bot.plan(newGame());
    expect(actions[0]).toBe('hold');
    expect(keyOf(cells)).toBe('0:16,0:17,0:18,0:19');
  });

  test('loses the piece if none can, and starts afresh with the next', async () => {
    const { bot, types } = inWorker([BAD_MOVES, [at('T', 'north', 4, 0)]]);
    await expect(bot.plan(newGame())).rejects.toThrow("None of the bot's moves can be played.");
    expect((await bot.plan(newGame())).actions).toEqual(['hardDrop']);
    expect(types().slice(3)).toEqual(['stop', 'start', 'suggest']);
  });

  test('is asked again while it has no move yet, until the timeout', async () => {
    vi.useFakeTimers();
    const { bot } = inWorker([[], [], [at('T', 'north', 4, 0)]], { thinkTime: 50, timeout: 200 });
    const plans = Promise.allSettled([bot.plan(newGame()), bot.plan(newGame())]);
    await vi.runAllTimersAsync();
    const [first, second] = await plans;
    expect(first.value.actions).toEqual(['hardDrop']);
    expect(second.reason.message).toBe('The bot suggested no move for 200 ms.');
  });

  test('is ended if its worker fails', async () => {
    const { bot, worker } = inWorker([], { thinkTime: 60_000 });
    const plan = bot.plan(newGame());
    await new Promise(setImmediate);
    worker.dispatchEvent(new Event('error'));
    await expect(plan).rejects.toThrow('The bot had an error in its worker.');
    expect(worker.terminate).toHaveBeenCalledTimes(1);
  });

  test.each([
    ['refuse', {}, 'The bot reported an error: "unsupported_rules".'],
    ['exit', {}, 'The bot exited with code 3.'],
    ['flood', {}, 'The bot wrote a line of more than 1000000 characters.'],
    ['stall', { timeout: 1000 }, /The bot sent no "\w+" message for 1000 ms/],
  ])(
    'in a process that does %s is ended, and the pilot plays on',
    async (fault, options, message) => {
      const { bot, closed } = inProcess(fault, options);
      const game = newGame();
      await expect(bot.plan(game)).rejects.toThrow(message);
      await closed;

      const onError = vi.fn();
      const pilot = createPilot(game, { bot, piecesPerSecond: 10, onError });
      while (game.getStats().pieces < 20) {
        pilot.advance(50);
        await new Promise(setImmediate);
      }
      expect(game.getState().lines).toBeGreaterThan(4);
      expect(onError.mock.lastCall[0].message).toMatch(message);
    },
  );

  test('or cannot be run at all says so', async () => {
    const bot = createTbpBot(spawn(fixture('missing')));
    await expect(bot.plan(newGame())).rejects.toThrow(/The bot could not be run: .*ENOENT/);
  });
});

test('bad input is named in the error', () => {
  expect(() => createTbpBot('./bot')).toThrow(/the bot must be a Worker or a child process/);
  expect(() => createTbpBot({ stdin: null })).toThrow(/piped stdin and stdout/);
  expect(() => inWorker([], { thinkTime: -1 })).toThrow(/thinkTime must be/);
});
