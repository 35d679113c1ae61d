import { createGame } from '@minofall/engine';
import { createBot, createTbpBot } from '@minofall/engine/bot';
import { act } from '@testing-library/react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { strictBot } from '../../../../engine/fixtures/tbp/strict-bot.js';
import { memoryStorage, mount, settle, tap, wait } from '../../testing/mount';

const AUTO = { seed: 3, mode: 'auto', autoStart: true };

const failuresOf = ({ mock }) => mock.calls.map(([{ code, cause }]) => [code, cause.message]);

async function playFor(ms) {
  for (let time = 0; time < ms; time += 50) await act(async () => wait(50));
}

describe('bot={false}', () => {
  it('leaves no choice, key or button for auto play or hints', async () => {
    const game = await mount({ bot: false, hint: true });
    expect(game.queryByRole('radiogroup', { name: 'Player' })).toBeNull();
    tap('KeyB', 'Enter', 'KeyB', 'KeyH');
    await settle();
    expect(game.root.querySelector('[data-command=toggleMode],[data-command=hint]')).toBeNull();
    expect(game.root.querySelector('.minofall-target')).toBeNull();
    expect(game.state()).toMatchObject({ status: 'playing', mode: 'manual' });
  });

  it('outranks a stored mode, and leaves it stored', async () => {
    const settings = { picks: { speed: 4 }, mode: 'auto' };
    const storage = memoryStorage({ save: JSON.stringify({ version: 1, settings }) });
    const onGameOver = vi.fn();
    const game = await mount({ bot: false, storage, persistKey: 'save', onGameOver });
    tap('Enter');
    wait(5000);
    act(game.handle.end);
    expect(onGameOver.mock.calls[0][0]).toMatchObject({ level: 4, assisted: false });
    expect(JSON.parse(storage.items.save).settings).toEqual(settings);
  });

  it.each([{ mode: 'auto' }, { attract: true }])('outranks %j', async (props) => {
    const game = await mount({ ...props, bot: false });
    wait(5000);
    expect(game.state()).toMatchObject({ status: 'ready', mode: 'manual' });
  });

  it('takes a game from the bot, which does not get it back unasked', async () => {
    const game = await mount({ autoStart: true, hint: true });
    tap('KeyB');
    wait(500);
    game.update({ bot: false });
    expect([game.state().mode, game.root.querySelector('.minofall-target')]).toEqual([
      'manual',
      null,
    ]);
    game.update({ bot: true });
    expect(game.state().mode).toBe('manual');
  });
});

it.each(['fast', 'strongest'])('plays as a bot of strength %s does', async (strength) => {
  const locks = [];
  const onEvent = (event) => event.type === 'lock' && locks.push(event.cells);
  const game = await mount({ ...AUTO, pieces: 'hard', gravity: false, onEvent });
  while (locks.length < 15) {
    // A new inline object must not disturb it.
    game.update({ bot: { strength } });
    wait(1000);
  }
  const twin = createGame({ seed: AUTO.seed, rules: game.state().rules });
  const bot = createBot({ strength });
  for (const cells of locks) {
    const plan = bot.plan(twin);
    expect(new Set(cells)).toEqual(new Set(plan.cells));
    for (const action of plan.actions) twin.dispatch(action);
  }
});

describe("a bot of the host's own", () => {
  it('plays, and its game is not ranked', async () => {
    const onGameOver = vi.fn();
    const bot = { plan: () => ({ actions: ['hardDrop'], cells: [] }) };
    await mount({ ...AUTO, bot, onGameOver });
    wait(30_000);
    expect(onGameOver.mock.calls[0][0]).toMatchObject({ lines: 0, assisted: true });
  });

  it('gives the hints', async () => {
    const bot = { plan: () => ({ actions: [], cells: [{ x: 0, y: 0 }] }) };
    const game = await mount({ autoStart: true, hint: true, bot });
    tap('KeyH', 'KeyH');
    expect(game.root.querySelector('.minofall-target').getAttribute('d')).toMatch(/^M14 1Q/);
  });

  it.each([
    [() => JSON.parse('no plan'), /JSON/],
    [
      () => ({ actions: ['jump'], cells: [] }),
      /each action of bot\.plan must be one of "left".*"jump"/,
    ],
    [() => [], /bot\.plan must be \{ actions, cells \}/],
  ])('gives the player the game if it fails, with one error: %#', async (plan, message) => {
    const onFailure = vi.fn();
    const game = await mount({ ...AUTO, bot: { plan }, onFailure });
    expect(() => wait(100)).toThrow(message);
    wait(2100);
    expect(failuresOf(onFailure)).toEqual([['botFailed', expect.stringMatching(message)]]);
    expect(game.state()).toMatchObject({ mode: 'manual', piece: { y: 2 } });
  });
});

describe('a bot that answers later', () => {
  it('plays its plans', async () => {
    const options = { ...AUTO, board: Array(4).fill('#########.'), queue: ['O', 'I', 'O'] };
    const attacker = createBot({ style: 'attack' });
    const game = await mount({ ...options, bot: { plan: async (asked) => attacker.plan(asked) } });
    await playFor(200);
    expect(game.root.querySelector('.minofall-caption').textContent).toMatch(/^Keeping the right/);
    await playFor(5000);
    expect(game.state().score).toBe(16);
  });

  it('is stood in for while it fails, and the host is told once for each spell', async () => {
    const onFailure = vi.fn();
    const online = createBot();
    let error = new Error('offline');
    const plan = async (asked) => (error ? Promise.reject(error) : online.plan(asked));
    const game = await mount({ ...AUTO, bot: { plan }, onFailure });
    await playFor(15_000);
    expect(game.state().lines).toBeGreaterThan(0);
    error = null;
    await playFor(5000);
    error = new Error('offline again');
    await playFor(5000);
    expect(failuresOf(onFailure)).toEqual([
      ['botFailed', 'offline'],
      ['botFailed', 'offline again'],
    ]);
  });

  it('tells the host of a hint that fails', async () => {
    const onFailure = vi.fn();
    const bot = { plan: () => Promise.reject(new Error('offline')) };
    await mount({ autoStart: true, hint: true, bot, onFailure });
    tap('KeyH', 'KeyH');
    await settle();
    expect(failuresOf(onFailure)).toEqual([['botFailed', 'offline']]);
  });

  it.each([
    [[], true],
    [['Space'], false],
  ])('gives a hint, unless its piece has gone: %j', async (keys, isShown) => {
    const plan = { actions: [], cells: [{ x: 0, y: 0 }] };
    const game = await mount({ autoStart: true, hint: true, bot: { plan: async () => plan } });
    tap('KeyH', 'KeyH', ...keys);
    await settle();
    expect(!!game.root.querySelector('.minofall-target')).toBe(isShown);
  });
});

it('starts one worker however often it renders, and ends it on unmount', async () => {
  const worker = { addEventListener() {}, postMessage: vi.fn(), terminate: vi.fn() };
  const game = await mount({ ...AUTO, bot: { worker: () => worker } });
  wait(100);
  game.update({ bot: { worker: () => worker } });
  wait(3000);
  expect(worker.postMessage.mock.calls.length).toBeGreaterThan(1);
  expect(worker.terminate).not.toHaveBeenCalled();
  game.unmount();
  expect(worker.terminate).toHaveBeenCalledTimes(1);
});

describe('the host is told once that the bot is weaker than it asked for', () => {
  const STRONGEST = { style: 'attack', strength: 'strongest' };

  it('when its worker fails', async () => {
    const onFailure = vi.fn();
    const worker = Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
    await mount({ ...AUTO, bot: { ...STRONGEST, worker: () => worker }, onFailure });
    await playFor(100);
    worker.dispatchEvent(new ErrorEvent('error', { message: 'Out of memory' }));
    await playFor(3000);
    expect(failuresOf(onFailure)).toEqual([
      ['botNotLoaded', "The bot's worker failed: Out of memory"],
    ]);
  });

  it('when it has no worker', async () => {
    const onFailure = vi.fn();
    await mount({ ...AUTO, bot: STRONGEST, onFailure });
    wait(3000);
    expect(failuresOf(onFailure)).toEqual([['botNotLoaded', expect.stringMatching(/bot\.worker/)]]);
  });
});

describe('a bot of the Tetris Bot Protocol is stopped', () => {
  async function mountWithBot() {
    const peer = strictBot();
    const bot = createTbpBot(peer, { thinkTime: 0 });
    onTestFinished(bot.close);
    const game = await mount({ ...AUTO, rules: 'modern', bot });
    await playFor(500);
    expect(peer.types).toContain('play');
    return { peer, game };
  }

  it.each([
    ['a pause', 'KeyP'],
    ['a switch to manual', 'KeyB'],
  ])('by %s, and starts afresh afterwards', async (_, key) => {
    const { peer } = await mountWithBot();
    tap(key);
    expect(peer.types.at(-1)).toBe('stop');
    tap(key);
    await playFor(3000);
    expect(peer.types.filter((type) => type === 'start')).toHaveLength(2);
    expect(peer.breaches).toEqual([]);
  });

  it.each([
    ['the end of the game', (game) => act(game.handle.end)],
    ['unmounting', (game) => game.unmount()],
  ])('by %s, and is not closed', async (_, leave) => {
    const { peer, game } = await mountWithBot();
    leave(game);
    expect(peer.types.at(-1)).toBe('stop');
  });
});
