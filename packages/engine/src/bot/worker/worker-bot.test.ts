// e2e/package has the real worker of a browser. Here its script runs in the test's own thread.
import { afterEach, expect, test, vi } from 'vitest';
import { classicRules, createGame, deriveRules, modernRules } from '../../index';
import { retroRules, spitefulRules, zenRules } from '../../variants/index';
import { createBot, createWorkerBot } from '../index';
import { playPieces } from '../testing/games';

const STRONGEST = { style: 'attack', strength: 'strongest' };
const normal = createBot({ style: 'attack' });

afterEach(() => vi.unstubAllGlobals().useRealTimers());

const messagesOf = ({ mock }) => mock.calls.map(([{ message }]) => message);

function silentWorker() {
  return Object.assign(new EventTarget(), { postMessage: vi.fn(), terminate: vi.fn() });
}

async function servingWorker() {
  const worker = silentWorker();
  const deliver = (data) => worker.dispatchEvent(new MessageEvent('message', { data }));
  vi.stubGlobal('WorkerGlobalScope', {});
  vi.stubGlobal('postMessage', (data) => deliver(structuredClone(data)));
  vi.stubGlobal('addEventListener', (_, listener) =>
    worker.postMessage.mockImplementation((data) => listener({ data: structuredClone(data) })),
  );
  vi.resetModules();
  await import('./index');
  return worker;
}

/** A position in which the two strengths disagree. */
function hardChoice(rules) {
  const game = createGame({ rules, seed: 1 });
  const strongest = createBot(STRONGEST);
  while (`${strongest.plan(game).actions}` === `${normal.plan(game).actions}`)
    playPieces(game, normal, 1);
  return game;
}

test('the worker starts once, for the first plan, and plans as createBot does', async () => {
  const worker = await servingWorker();
  const start = vi.fn(() => worker);
  const bot = createWorkerBot(start, STRONGEST);
  expect(start).not.toHaveBeenCalled();
  const ownPieces = classicRules({ pieces: { bar: ['#o#'], corner: ['o#', '#.'] }, width: 7 });
  const games = [hardChoice(modernRules({ level: 3 })), createGame({ rules: ownPieces })];
  expect(await Promise.all(games.map(bot.plan))).toEqual(games.map(createBot(STRONGEST).plan));
  expect(start).toHaveBeenCalledTimes(1);
});

test.each([
  ['derived', deriveRules(modernRules(), { id: 'mine', ghost: false })],
  ['changed under their own name', { ...modernRules(), width: 12 }],
  ['Zen', zenRules()],
])('rules that are %s are played here, at normal strength', async (_, rules) => {
  const worker = await servingWorker();
  const game = hardChoice(rules);
  const onError = vi.fn();
  const bot = createWorkerBot(() => worker, { ...STRONGEST, onError });
  await bot.plan(game);
  expect(await bot.plan(game)).toEqual(normal.plan(game));
  expect(messagesOf(onError)).toEqual([expect.stringContaining(`custom rules "${rules.id}"`)]);
});

test('rules with a dealer are played here, and nothing is planned in a delay', async () => {
  const worker = await servingWorker();
  const onError = vi.fn();
  const bot = createWorkerBot(() => worker, { style: 'attack', onError });
  const spiteful = createGame({ rules: spitefulRules() });
  expect(await bot.plan(spiteful)).toEqual(normal.plan(spiteful));
  expect(messagesOf(onError)).toEqual([expect.stringContaining('custom rules "spiteful"')]);

  const retro = createGame({ rules: retroRules(), seed: 1 });
  while (retro.getState().piece) retro.dispatch('softDrop');
  expect(await bot.plan(retro)).toEqual({ actions: [], cells: [] });
  expect(messagesOf(onError)[1]).toContain('custom rules "retro"');
});

test('where there are no workers it plays at normal strength', async () => {
  const game = hardChoice(modernRules());
  const onError = vi.fn();
  const bot = createWorkerBot(() => new Worker('bot.js'), { ...STRONGEST, onError });
  expect(await bot.plan(game)).toEqual(normal.plan(game));
  expect(messagesOf(onError)).toEqual(['Worker is not defined']);
});

test('a worker that fails is ended, and the plan for the position asked about still comes', async () => {
  const worker = silentWorker();
  const onError = vi.fn();
  const bot = createWorkerBot(() => worker, { ...STRONGEST, onError });
  const game = createGame({ seed: 1 });
  const [promised, expected] = [bot.plan(game), normal.plan(game)];
  game.dispatch('hardDrop');
  worker.dispatchEvent(new Event('error'));
  worker.dispatchEvent(new Event('error'));
  expect(await promised).toEqual(expected);
  expect(await bot.plan(game)).toEqual(normal.plan(game));
  expect(worker.terminate).toHaveBeenCalledTimes(1);
  expect(worker.postMessage).toHaveBeenCalledTimes(1);
  expect(messagesOf(onError)).toEqual(["The bot's worker failed: its script could not be loaded."]);
});

test('a worker that falls silent has failed, but one with nothing to do has not', async () => {
  const worker = await servingWorker();
  vi.useFakeTimers();
  const onError = vi.fn();
  const bot = createWorkerBot(() => worker, { style: 'attack', onError });
  const game = createGame({ seed: 1 });
  await bot.plan(game);
  expect(vi.getTimerCount()).toBe(0);

  worker.postMessage.mockImplementation(() => {});
  const promised = bot.plan(game);
  vi.advanceTimersByTime(9000);
  bot.plan(game);
  vi.advanceTimersByTime(1000);
  expect(messagesOf(onError)).toEqual(["The bot's worker gave no answer for 10000 ms."]);
  // The search that takes over runs in slices, which are timers.
  await vi.runAllTimersAsync();
  expect(await promised).toEqual(normal.plan(game));
  expect(onError).toHaveBeenCalledOnce();
});

test('closing ends the worker and rejects the plans', async () => {
  const worker = silentWorker();
  const onError = vi.fn();
  const bot = createWorkerBot(() => worker, { onError });
  const promised = bot.plan(createGame());
  bot.close();
  worker.dispatchEvent(new Event('error'));
  expect(onError).not.toHaveBeenCalled();
  await expect(promised).rejects.toThrow('The bot is closed.');
  await expect(bot.plan(createGame())).rejects.toThrow('The bot is closed.');
  expect(worker.terminate).toHaveBeenCalledTimes(1);
});

test('outside a worker, its script listens to nothing', async () => {
  vi.stubGlobal('addEventListener', vi.fn());
  vi.resetModules();
  await import('./index');
  expect(addEventListener).not.toHaveBeenCalled();
});

test('bad input is named in the error', () => {
  expect(() => createWorkerBot(silentWorker())).toThrow(/startWorker must be a function/);
  expect(() => createWorkerBot(silentWorker, { style: 1 })).toThrow(/style must be one of/);
  expect(() => createWorkerBot(silentWorker, { onError: 1 })).toThrow(/onError must be a function/);
});
