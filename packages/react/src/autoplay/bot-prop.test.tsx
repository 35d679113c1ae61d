import { createGame } from '@minofall/engine';
import { createBot } from '@minofall/engine/bot';
import { act } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { memoryStorage, mount, settle, tap, wait } from '../testing/mount';

const AUTO = { seed: 3, mode: 'auto', autoStart: true };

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

  it.each([
    [{ mode: 'auto' }, /mode="auto" has no effect/],
    [{ attract: true }, /attract has no effect/],
  ])('outranks %j, with a warning', async (props, warning) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const game = await mount({ ...props, bot: false });
    wait(5000);
    expect(game.state()).toMatchObject({ status: 'ready', mode: 'manual' });
    expect(warn.mock.calls).toEqual([[expect.stringMatching(warning)]]);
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
    [() => ({ actions: ['jump'], cells: [] }), /each action of bot\.plan must be "left".*"jump"/],
    [() => [], /bot\.plan must be \{ actions, cells \}/],
  ])('gives the player the game if it fails, with one error: %#', async (plan, message) => {
    const game = await mount({ ...AUTO, bot: { plan } });
    expect(() => wait(100)).toThrow(message);
    wait(2100);
    expect(game.state()).toMatchObject({ mode: 'manual', piece: { y: 2 } });
  });
});

describe('a bot that answers later', () => {
  async function playFor(ms) {
    for (let time = 0; time < ms; time += 50) await act(async () => wait(50));
  }

  it('plays its plans', async () => {
    const options = { ...AUTO, board: Array(4).fill('#########.'), queue: ['O', 'I', 'O'] };
    const attacker = createBot({ style: 'attack' });
    const game = await mount({ ...options, bot: { plan: async (asked) => attacker.plan(asked) } });
    await playFor(200);
    expect(game.root.querySelector('.minofall-caption').textContent).toMatch(/^Keeping the right/);
    await playFor(5000);
    expect(game.state().score).toBe(16);
  });

  it('is stood in for while it fails, with one warning', async () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const game = await mount({
      ...AUTO,
      bot: { plan: () => Promise.reject(new Error('offline')) },
    });
    await playFor(15_000);
    expect(game.state().lines).toBeGreaterThan(0);
    expect(warn.mock.calls).toEqual([['Minofall: bot.plan failed. Error: offline']]);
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
