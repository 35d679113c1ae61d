import { describe, expect, test } from 'vitest';
import {
  classicRules,
  consoleRules,
  createGame,
  deriveRules,
  drawPieces,
  modernRules,
  quatrisRules,
  toText,
} from '../index';
import { createBot } from './index';
import { keyOf, playPieces, STRENGTHS, watchLocks } from './testing/games';

/** Plays one plan, and returns the stack that it leaves and the events on the way. */
function playOne(options, strength) {
  const game = createGame({ seed: 1, ...options });
  const events = [];
  game.onEvent((event) => events.push(event));
  playPieces(game, createBot({ strength }), 1);
  const rows = toText(game.getState()).split('\n');
  const turns = events.filter(({ type }) => type === 'rotate');
  return { stack: rows.filter((row) => row.includes('#')), events, lastTurn: turns.at(-1) };
}

describe.each(STRENGTHS)('the %s bot clears most of what it places', (strength) => {
  test.each([
    ['the easy set', classicRules()],
    ['the hard set', classicRules({ pieces: 'hard', height: 30 })],
    ['custom pieces', classicRules({ pieces: { bar: ['#o#'], bend: ['o#', '#.'], dot: ['#'] } })],
    ['a narrow board', classicRules({ width: 6 })],
    ['the largest board', classicRules({ width: 30, height: 100 })],
    ['console rules', consoleRules()],
    ['Quatris rules', quatrisRules()],
    ['modern rules', modernRules()],
    [
      'rules with no hard drop',
      deriveRules(consoleRules(), {
        id: 'gentle',
        actions: ['left', 'right', 'rotateCcw', 'softDrop'],
      }),
    ],
  ])('with %s', (_, rules) => {
    const game = createGame({ rules, seed: 'low' });
    playPieces(game, createBot({ strength }), 150);
    const { status, board, lines } = game.getState();
    expect(status).toBe('playing');
    expect(lines * rules.width).toBeGreaterThan(2 * board.flat().filter(Boolean).length);
  });
});

test('it digs down a stack that is taller than its column masks', () => {
  const board = Array.from({ length: 60 }, (_, row) => (row % 8 < 4 ? '.#########' : '#########.'));
  const game = createGame({ rules: classicRules({ height: 70 }), board, seed: 1 });
  playPieces(game, createBot(), 600);
  expect(game.getState().status).toBe('playing');
  expect(game.getState().board.filter((row) => row.some(Boolean)).length).toBeLessThan(30);
});

describe('under an overhang', () => {
  const nook = { board: ['##........', '....######', '....######'], queue: Array(7).fill('O') };

  test.each([
    ['console', consoleRules()],
    ['Quatris', quatrisRules()],
    ['modern', modernRules()],
    ['classic, with a lock delay,', classicRules({ lockDelay: 200 })],
  ])('%s rules let it slide along the floor', (_, rules) => {
    expect(playOne({ ...nook, rules }).stack).toEqual(['##........', '##..######', '##..######']);
  });

  test('lock on contact leaves no time for that, and the fast bot never tries', () => {
    for (const { stack } of [playOne(nook), playOne({ ...nook, rules: consoleRules() }, 'fast')]) {
      expect(stack.at(-1)).toMatch(/^\.\./);
    }
  });

  test('with lock on contact it steps in from mid-air', () => {
    const { stack, events } = playOne({
      rules: classicRules({ pieces: 'hard' }),
      board: ['#####...##', '####....##', '#####...##'],
      queue: ['I1', 'I'],
    });
    expect(stack).toEqual(['#####...##', '#####...##', '#####...##']);
    expect(events.find(({ type }) => type === 'lock').cause).toBe('contact');
  });

  test('it kicks a T into a slot three rows deep', () => {
    const { events, lastTurn } = playOne({
      rules: modernRules(),
      board: ['##........', '#.........', '#.########', '#..#######', '#.########'],
      queue: Array(7).fill('T'),
    });
    expect(lastTurn.retries).toBe(4);
    expect(events).toContainEqual(expect.objectContaining({ type: 'lineClear', count: 3 }));
  });

  test('it turns in a shaft, so that the wall pushes the piece into a gap', () => {
    const shaft = Array(2).fill('.########.');
    const { stack, lastTurn } = playOne({
      rules: classicRules({ pieces: 'hard' }),
      board: [...shaft, '...#######', ...shaft],
      queue: ['I3', 'O'],
    });
    expect(lastTurn.retries).toBe(1);
    expect(stack).toEqual([...shaft, ...shaft]);
  });
});

test('it holds a piece to bring in one that clears four rows', () => {
  const { events, stack } = playOne({
    rules: modernRules(),
    board: Array(4).fill('#########.'),
    queue: ['S', 'I', 'Z', 'Z', 'Z', 'Z'],
  });
  expect(events[0]).toMatchObject({ type: 'hold', piece: { name: 'S' } });
  expect(stack).toEqual([]);
});

test('the preview changes its mind, unless it is the fast bot', () => {
  const plansFor = (strength) =>
    ['I', 'O', 'T', 'S', 'Z', 'J', 'L'].map((next) => {
      const game = createGame({ board: ['##....####'], queue: ['J', next] });
      return String(createBot({ strength }).plan(game).actions);
    });
  expect(new Set(plansFor('normal')).size).toBeGreaterThan(1);
  expect(new Set(plansFor('fast')).size).toBe(1);
});

test('of two pieces with one name it plans for the first, as the game plays that', () => {
  const pieces = [...drawPieces({ P: ['#o#'] }), ...drawPieces({ P: ['##', '##'] })];
  const game = createGame({ rules: deriveRules(classicRules(), { id: 'twins', pieces }), seed: 1 });
  const locks = watchLocks(game);
  const { actions, cells } = createBot().plan(game);
  for (const action of actions) game.dispatch(action);
  expect(keyOf(locks[0].cells)).toBe(keyOf(cells));
});

test('planning leaves the game as it is, paused or not', () => {
  const game = createGame({ seed: 1 });
  const state = game.getState();
  const plan = createBot().plan(game);
  expect(game.getState()).toBe(state);
  game.pause();
  expect(createBot().plan(game)).toEqual(plan);
});

test('a finished game gets an empty plan', () => {
  const game = createGame();
  game.end();
  expect(createBot().plan(game)).toEqual({ actions: [], cells: [] });
});

test('one bot plays several games in turn just as separate bots do', () => {
  const classic = classicRules();
  const start = () =>
    [classic, classic, modernRules()].map((rules, seed) => createGame({ rules, seed }));
  const shared = createBot();
  const together = start();
  const apart = start();
  for (let piece = 0; piece < 40; piece++) for (const game of together) playPieces(game, shared, 1);
  for (const game of apart) playPieces(game, createBot(), 40);
  expect(together.map((game) => game.getState())).toEqual(apart.map((game) => game.getState()));
});

test.each([
  [() => createBot({ strength: 'best' }), /strength must be one of "fast", .* got "best"/],
  [
    () => createBot({ depth: 2 }),
    /createBot must be one of "style", "strength", "mistakes", but got "depth"/,
  ],
  [
    () => createBot({ style: 'score' }),
    /style must be one of "survive", "attack", but got "score"/,
  ],
  [() => createBot('fast'), /the options of createBot must be an object/],
  [() => createBot().plan(createGame().getState()), /game must be a game from createGame/],
  [() => createBot().plan(undefined), /game must be a game from createGame/],
])('bad input is named in the error: %#', (call, message) => {
  expect(call).toThrow(message);
});
