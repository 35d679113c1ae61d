import { expect, test } from 'vitest';
import { classicRules, createGame, deriveRules, drawPieces, toText } from '../index';
import { createMatch } from '../match/index';
import { act, eventsOf } from './testing/probes';

const endless = (changes) =>
  deriveRules(classicRules({ width: 4, height: 4, hold: true }), {
    ...{ id: 'endless', topOut: 'clear', lock: 'blocked', score: () => 7 },
    ...changes,
  });
const rules = endless();
const fromAbove = endless({ enter: () => ({ x: 1, y: -2 }) });
const tower = ['.#..', '.#..', '.#..'];
const rowsOf = (game) => toText(game.getState()).split('\n');
const typesOf = (events) => events.map(({ type }) => type);

test('a block out empties the stack for no points, and the piece enters', () => {
  const game = createGame({ rules, queue: ['O', 'O', 'T'] });
  act(game, 'hardDrop');
  const events = eventsOf(game);
  act(game, 'hardDrop');
  expect(typesOf(events)).toEqual(['hardDrop', 'lock', 'stackReset', 'spawn']);
  expect(events[2].reason).toBe('blockOut');
  expect(game.getState()).toMatchObject({ status: 'playing', score: 14, lines: 0 });
  expect(rowsOf(game)).toEqual(['.@..', '@@@.', '....', '....']);
});

test('a lock out earns nothing, and leaves no cell above the top', () => {
  const game = createGame({ rules: fromAbove, board: tower, queue: ['O'] });
  const events = eventsOf(game);
  act(game, 'hardDrop');
  expect(events.find(({ type }) => type === 'stackReset').reason).toBe('lockOut');
  expect(game.getState()).toMatchObject({ status: 'playing', score: 0, hiddenRows: [] });
  expect(game.getState().board.flat().filter(Boolean)).toEqual([]);
});

test('a piece from hold that has no room empties the stack too', () => {
  const game = act(createGame({ rules, board: tower, queue: ['I', 'O'] }), 'hold');
  expect(rowsOf(game)).toEqual(['.@@.', '.@@.', '....', '....']);
});

test('a piece that does not fit an empty board ends the game', () => {
  const pieces = drawPieces({ pole: Array(5).fill('#') });
  expect(createGame({ rules: endless({ pieces }) }).getState().outcome).toBe('blockOut');
});

test('a top out does not count as an empty board, or as digging', () => {
  const options = { rules: fromAbove, board: tower, queue: Array(4).fill('O') };
  const emptying = act(createGame({ ...options, goal: { emptyBoard: true } }), 'hardDrop');
  const digging = act(createGame({ ...options, goal: { dig: true } }), 'hardDrop hardDrop');
  expect([emptying, digging].map((game) => game.getState().status)).toEqual(['playing', 'playing']);
  expect(rowsOf(digging).slice(1)).toEqual(tower);
});

test('a match needs a goal or a limit', () => {
  expect(() => createMatch({ rules })).toThrow(
    'goal or limit must be given for a match of "endless"',
  );
  const match = createMatch({ rules, seed: 1, limit: { time: 60_000 } });
  match.advance(120_000);
  expect(match.games.map((game) => game.getState().outcome)).toEqual(['timeUp', 'timeUp']);
});
