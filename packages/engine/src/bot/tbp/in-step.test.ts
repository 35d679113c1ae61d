import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { strictBot } from '../../../fixtures/tbp/strict-bot.js';
import { advanceTogether, classicRules, createGame, deriveRules, modernRules } from '../../index';
import { createMatch } from '../../match/index';
import { zenRules } from '../../variants/index';
import { createBot, createPilot, createTbpBot } from '../index';
import { playPieces } from '../testing/games';

const rules = modernRules();
const attacker = createBot({ style: 'attack', strength: 'fast' });
const count = (peer, type) => peer.types.filter((each) => each === type).length;

function seenIn(game) {
  const { board, hiddenRows, piece, next, hold, combo, previousClear } = game.getState();
  const rows = [...hiddenRows, ...board].reverse();
  return {
    board: Array.from({ length: 40 }, (_, y) =>
      (rows[y] ?? Array(10).fill(null)).map((block) => block && (block.name || 'G')),
    ),
    queue: [piece, ...next].map(({ name }) => name),
    hold: hold?.name ?? null,
    combo,
    back_to_back: previousClear?.rows === 4 || !!previousClear?.spin,
  };
}

/** Its `plan` notes what the bot had in mind when it was asked, beside what the game showed. */
function connect(options) {
  const peer = strictBot(options);
  const bot = createTbpBot(peer, { thinkTime: 0 });
  const [inMind, shown] = [[], []];
  onTestFinished(bot.close);
  async function plan(game) {
    const asked = peer.askedAbout.length;
    const seen = seenIn(game);
    try {
      return await bot.plan(game);
    } finally {
      const { randomizer: _, ...position } = peer.askedAbout[asked];
      inMind.push(JSON.stringify(position, Object.keys(seen)));
      shown.push(JSON.stringify(seen));
    }
  }
  async function play(game) {
    const { actions } = await plan(game);
    for (const action of actions) game.dispatch(action);
  }
  const faults = () => [...peer.breaches, ...inMind.filter((each, index) => each !== shown[index])];
  return { peer, plan, play, faults };
}

describe('the bot has the position of the game in mind', () => {
  function matchOf(seed) {
    const match = createMatch({ rules, seed });
    const rises = [];
    match.games[0].onEvent((event) => event.type === 'garbageRise' && rises.push(event));
    return { games: match.games, rises };
  }

  test.each([1, 2, 3])('in match %i, and starts again only for garbage', async (seed) => {
    const { games, rises } = matchOf(seed);
    const { peer, play, faults } = connect();
    while (rises.length < 3) {
      playPieces(games[1], attacker, 2);
      games[0].advance(600);
      await play(games[0]);
    }
    await play(games[0]);
    expect(faults()).toEqual([]);
    expect(count(peer, 'start')).toBe(4);
  });

  test.each([1, 2, 3])('in match %i with a pilot', async (seed) => {
    const { games, rises } = matchOf(seed);
    const { plan, faults } = connect();
    const errors = [];
    const onError = (error) => errors.push(error);
    const pilot = createPilot(games[0], { bot: { plan }, piecesPerSecond: 6, onError });
    const rival = createPilot(games[1], { bot: attacker, piecesPerSecond: 10 });
    while (rises.length < 3) {
      expect(games[0].getState().status).toBe('playing');
      advanceTogether(games[0].clock, [pilot, rival], 50);
      await new Promise(setImmediate);
    }
    expect([faults(), errors]).toEqual([[], []]);
  });

  test('whatever else changes the game', async () => {
    const step = fc.constantFrom('bot', 'bot', 'bot', 'ask', 'person', 'undo', 'redo', 'swap');
    const property = fc.asyncProperty(
      fc.nat(),
      fc.array(step, { minLength: 20, maxLength: 20 }),
      async (seed, steps) => {
        const games = [seed, seed + 1].map((seed) => createGame({ rules, seed, undo: true }));
        const { plan, play, faults } = connect();
        const STEPS = {
          bot: play,
          ask: plan,
          person: (game) => playPieces(game, attacker, 1),
          undo: (game) => game.undo(),
          redo: (game) => game.redo(),
          swap: () => games.reverse(),
        };
        for (const name of steps) await STEPS[name](games[0]);
        expect(faults()).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 12 });
  });

  test('through delays, in which it is asked nothing, and keeps its search', async () => {
    const delays = { id: 'slow', clearDelay: () => 300, entryDelay: () => 100 };
    const game = createGame({ rules: deriveRules(rules, delays), seed: 1 });
    const { peer, plan, faults } = connect();
    const errors = [];
    const onError = (error) => errors.push(error);
    const pilot = createPilot(game, { bot: { plan }, piecesPerSecond: 3, onError });
    while (game.getState().lines < 3) {
      pilot.advance(50);
      await new Promise(setImmediate);
    }
    expect([faults(), errors, count(peer, 'start')]).toEqual([[], [], 1]);
  });

  test('after a top out has emptied the stack', async () => {
    const game = createGame({ rules: zenRules(), seed: 1 });
    const { peer, play, faults } = connect();
    await play(game);
    let isReset = false;
    game.onEvent(({ type }) => {
      isReset ||= type === 'stackReset';
    });
    while (!isReset) game.dispatch('hardDrop');
    await play(game);
    await play(game);
    expect([faults(), count(peer, 'start')]).toEqual([[], 2]);
  });

  test('as the pieces of a limit run out', async () => {
    const game = createGame({ rules, seed: 1, limit: { pieces: 12 } });
    const { play, faults } = connect();
    while (game.getState().status === 'playing') await play(game);
    expect([game.getState().outcome, faults()]).toEqual(['outOfPieces', []]);
  });

  test('after a move that did not earn the spin that it named', async () => {
    const location = { type: 'T', orientation: 'north', x: 1, y: 0 };
    const moves = [location, { ...location, x: 6 }].map((location) => ({ location, spin: 'full' }));
    const { play, faults } = connect({ choose: () => moves });
    const game = createGame({ rules, queue: ['T', 'T'], board: ['...#######'] });
    await play(game);
    await play(game);
    expect([game.getState().lines, faults()]).toEqual([1, []]);
  });
});

test('`rules` and `start` name the same randomizer, game after game', async () => {
  const { peer, play, faults } = connect();
  const uniform = deriveRules(rules, { id: 'uniform', randomizer: 'uniform' });
  for (const options of [{ queue: ['O', 'O'] }, {}, { rules: uniform }, {}]) {
    const game = createGame({ rules, seed: 1, ...options });
    for (let piece = 0; piece < 3; piece++) await play(game);
  }
  expect(faults()).toEqual([]);
  expect([...new Set(peer.askedAbout.map(({ randomizer }) => randomizer.type))]).toEqual([
    'unknown',
    'seven_bag',
    'uniform',
  ]);
  expect([count(peer, 'rules'), count(peer, 'start')]).toEqual([4, 4]);
});

test('the pieces of a dealer are told as an unknown randomizer', async () => {
  const { peer, play } = connect();
  const dealt = deriveRules(rules, { id: 'dealt', randomizer: () => ({ name: 'T' }) });
  await play(createGame({ rules: dealt }));
  expect(peer.askedAbout[0].randomizer.type).toBe('unknown');
});

test('in a delay the plan is empty, and the bot is not asked', async () => {
  const game = createGame({ rules: deriveRules(rules, { id: 'slow', entryDelay: () => 100 }) });
  game.dispatch('hardDrop');
  const peer = strictBot();
  const bot = createTbpBot(peer);
  onTestFinished(bot.close);
  expect(await bot.plan(game)).toEqual({ actions: [], cells: [] });
  expect(peer.askedAbout).toEqual([]);
});

describe('a plan is legal', () => {
  test('after a hold, which the protocol cannot tell of', async () => {
    const { play, faults } = connect();
    const game = createGame({ rules, seed: 1 });
    for (let piece = 0; piece < 20; piece++) {
      game.dispatch('hold');
      await play(game);
    }
    expect([game.getStats().pieces, faults()]).toEqual([20, []]);
  });

  test('for the last piece, from a bot that needs two to choose from', async () => {
    const location = { type: 'O', orientation: 'north', x: 0, y: 0 };
    const choose = ({ hold, queue }) => (hold || queue[1] ? [{ location, spin: 'none' }] : []);
    const game = createGame({ rules, queue: ['O'], limit: { pieces: 1 } });
    await connect({ choose }).play(game);
    expect(game.getState().outcome).toBe('outOfPieces');
  });

  test('where only the held twin of a fallen piece can get there', async () => {
    const location = { type: 'O', orientation: 'north', x: 0, y: 0 };
    const game = createGame({ rules, queue: ['O', 'O'], board: Array(8).fill('..#.......') });
    game.advance(17_000);
    const { actions } = await connect({ choose: () => [{ location, spin: 'none' }] }).plan(game);
    expect(actions[0]).toBe('hold');
  });
});

describe('rules are judged by what they are', () => {
  test('so a variant of the modern game is played', async () => {
    const game = createGame({ rules: deriveRules(rules, { id: 'mine', ghost: false }) });
    await connect().play(game);
    expect(game.getStats().pieces).toBe(1);
  });

  test.each([
    ['a wide board', { ...rules, width: 12 }, /board.* must be 10 by 20, but got "12 by 20"/],
    [
      'no hold',
      { ...rules, actions: ['left', 'hardDrop'] },
      /actions.* must be a list with "hold"/,
    ],
    ['other pieces', classicRules({ hold: true }), /pieces.* must be those of modernRules/],
  ])('so those with %s are refused', async (_, rules, message) => {
    const bot = createTbpBot(strictBot());
    await expect(bot.plan(createGame({ rules }))).rejects.toThrow(message);
  });
});
