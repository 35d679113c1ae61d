import { expect, test, vi } from 'vitest';
import { advanceTogether, createGame, deriveRules, modernRules } from '../../index';
import { createMatch } from '../../match/index';
import { loadGame, saveGame } from '../../replay/index';
import { retroRules } from '../../variants/index';
import { createBot, createPilot } from '../index';
import { awaitPiece } from '../testing/games';

const rules = deriveRules(modernRules(), {
  id: 'delayed',
  clearDelay: () => 300,
  entryDelay: () => 200,
});

function inClearDelay(options) {
  const game = createGame({ rules, seed: 1, board: ['###....###'], queue: ['I'], ...options });
  game.dispatch('hardDrop');
  expect(game.getState().phase).toBe('clearDelay');
  return game;
}

/** The actions that a pilot presses in the next `ms`, each with its game time. */
function pressesOf(game, ms) {
  const presses = [];
  createPilot(game, { onAction: (action) => presses.push([game.getTime(), action]) }).advance(ms);
  return presses;
}

test.each(['survive', 'attack'])('in a delay the %s style has an empty plan', (style) => {
  expect(createBot({ style }).plan(inClearDelay())).toEqual({ actions: [], cells: [] });
});

test.each([0, 0.4])('a pilot sleeps through each delay, %d ms into it', (head) => {
  const game = inClearDelay();
  game.advance(head);
  const bot = { plan: vi.fn(createBot().plan) };
  const pilot = createPilot(game, { bot });
  pilot.act();
  expect(pilot.timeUntilDue()).toBe(300);
  pilot.advance(300);
  expect(pilot.timeUntilDue()).toBe(200);
  expect(bot.plan).not.toHaveBeenCalled();
  pilot.advance(200);
  expect(bot.plan).toHaveBeenCalledTimes(1);
});

test('it has no target in a delay', () => {
  const game = createGame({ rules, seed: 1 });
  const targets = [];
  const onTarget = (cells) => targets.push([game.getState().phase, cells.length]);
  createPilot(game, { onTarget }).advance(5000);
  expect(targets.slice(0, 3)).toEqual([
    ['falling', 4],
    ['entryDelay', 0],
    ['falling', 4],
  ]);
});

test('it knows that a piece has a whole row of time as it enters', () => {
  // The O has to be over the wall before its first fall.
  const board = [...Array(10).fill('..##......'), ...Array(8).fill('..########')];
  const quick = deriveRules(retroRules(), { id: 'quick', fallTime: () => 100 });
  const game = createGame({ rules: quick, board, queue: ['O', 'O'] });
  while (game.getState().piece) game.dispatch('softDrop');
  const actions = [...Array(4).fill('left'), ...Array(19).fill('softDrop')];
  const cells = [0, 1].flatMap((x) => [18, 19].map((y) => ({ x, y })));
  const entry = game.timeUntilDue();
  const times = [];
  const onAction = () => times.push(game.getTime() - entry);
  createPilot(game, { bot: { plan: () => ({ actions, cells }) }, onAction }).advance(entry + 99);
  expect(times).toEqual([24, 49, 74, 99]);
});

test('a game that is loaded in a delay is played as the one that was saved', () => {
  const game = inClearDelay();
  game.advance(120);
  const loaded = loadGame(saveGame(game), { rules }).game;
  const presses = pressesOf(game, 5000);
  expect(presses[0][0]).toBe(500 + 360);
  expect(pressesOf(loaded, 5000)).toEqual(presses);
});

test('it follows an undo out of a delay, and a redo into it', () => {
  const game = inClearDelay({ undo: true });
  const onPlan = vi.fn();
  const pilot = createPilot(game, { onPlan });
  pilot.advance(100);
  game.undo();
  pilot.act();
  expect(onPlan).toHaveBeenCalledTimes(1);
  game.redo();
  pilot.act();
  expect(pilot.timeUntilDue()).toBe(200);
  pilot.advance(400);
  expect(onPlan).toHaveBeenCalledTimes(2);
});

test('it goes on after a pause that began with a lock', () => {
  const game = createGame({ rules, seed: 1 });
  const stop = game.onEvent(({ type }) => type === 'lock' && game.pause());
  const pilot = createPilot(game);
  pilot.advance(5000);
  expect(game.getState()).toMatchObject({ status: 'paused', phase: 'entryDelay' });
  stop();
  game.resume();
  pilot.advance(5000);
  expect(game.getStats().pieces).toBeGreaterThan(2);
});

test('it plays a piece that entered while it was not called', () => {
  const game = inClearDelay();
  const pilot = createPilot(game);
  pilot.act();
  awaitPiece(game);
  game.advance(50);
  pilot.advance(3000);
  expect(game.getStats().pieces).toBeGreaterThan(1);
});

test.each([
  ['the modern game with delays', rules, 1.5],
  ['Retro', retroRules(), 1],
])('in %s the delays count towards its pace', (_, rules, piecesPerSecond) => {
  const game = createGame({ rules, seed: 4 });
  createPilot(game, { piecesPerSecond }).advance(40_000);
  expect(game.getStats().piecesPerSecond / piecesPerSecond).toBeCloseTo(1, 1);
});

test('in a match with delays, neither the slicing of time nor the order of pilots counts', () => {
  const play = (slices, arrange) => {
    const match = createMatch({ rules: retroRules({ level: 18 }), seed: 2 });
    const bot = createBot({ style: 'attack', strength: 'fast' });
    const pilots = arrange(match.games.map((game) => createPilot(game, { bot })));
    for (let slice = 0; slice < slices; slice++) advanceTogether(match, pilots, 40_000 / slices);
    return match.games.map((game) => [game.getState(), game.getStats()]);
  };
  const whole = play(1, (pilots) => pilots);
  expect(whole.some(([, { risen }]) => risen > 0)).toBe(true);
  expect(play(2400, (pilots) => pilots.reverse())).toEqual(whole);
});
