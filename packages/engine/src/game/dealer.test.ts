import { afterEach, expect, test, vi } from 'vitest';
import { classicRules, consoleRules, createGame, deriveRules, modernRules } from '..';
import { act, pieceOf } from './testing/probes';

afterEach(() => vi.restoreAllMocks());

// Each piece clears its own row, so the game goes on for as long as it is played.
const bars = (count) => Object.fromEntries([...Array(count).keys()].map((n) => [n, ['####']]));
const endless = (kinds, options) => classicRules({ pieces: bars(kinds), width: 4, ...options });

function dealOut(options, count) {
  const game = createGame(options);
  return Array.from({ length: count }, () => {
    const piece = pieceOf(game);
    game.dispatch('hardDrop');
    return piece;
  });
}

const namesOf = (options, count) => dealOut(options, count).map(({ name }) => name);

test('the seed alone decides the order', () => {
  const order = (seed, options) => namesOf({ rules: endless(7, options), seed }, 30);
  expect(order(42)).toEqual(order('42'));
  expect(order(42)).toEqual(order(42, { preview: 6 }));
  expect(new Set([0, 1, 42, 42.5, -42, '', 'żuk'].map((seed) => `${order(seed)}`)).size).toBe(7);
});

test('chance picks a missing seed, and is not asked otherwise', () => {
  const random = vi.spyOn(Math, 'random');
  createGame({ seed: 0 }).advance(60_000);
  expect(random).not.toHaveBeenCalled();
  const game = createGame();
  expect(random).toHaveBeenCalledOnce();
  expect(createGame(game.settings).getState()).toEqual(game.getState());
});

test('the seeded order follows the queue', () => {
  const options = { rules: endless(7, { randomizer: 'bag' }), seed: 3 };
  expect(namesOf({ ...options, queue: ['2', '2'] }, 12)).toEqual([
    '2',
    '2',
    ...namesOf(options, 10),
  ]);
});

test('in the uniform order, any piece is as likely as another to follow any piece', () => {
  const names = namesOf({ rules: endless(7), seed: 1 }, 9801);
  const pairs = Array(49).fill(0);
  for (let index = 1; index < names.length; index++) pairs[names[index - 1] * 7 + +names[index]]++;
  const chiSquared = pairs.reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0);
  // The 99.9th percentile, with 48 degrees of freedom.
  expect(chiSquared).toBeLessThan(84);
});

test.each([7, 29])('bags of %i hold each piece once, in changing orders', (kinds) => {
  const names = namesOf({ rules: endless(kinds, { randomizer: 'bag' }), seed: 1 }, kinds * 5);
  const bags = [0, 1, 2, 3, 4].map((bag) => names.slice(bag * kinds, (bag + 1) * kinds));
  expect(bags.map((bag) => new Set(bag).size)).toEqual(Array(5).fill(kinds));
  expect(new Set(bags.map(String)).size).toBe(5);
});

test('the modern game deals bags of seven, and shows five pieces', () => {
  const options = { rules: modernRules(), seed: 1 };
  const names = namesOf(options, 7);
  expect(names.toSorted().join('')).toBe('IJLOSTZ');
  const { next } = createGame(options).getState();
  expect(next.map(({ name }) => name)).toEqual(names.slice(1, 6));
});

test('console colours are random, shown ahead, and leave the order alone', () => {
  const rules = consoleRules();
  const same = dealOut({ rules, seed: 1, queue: Array(8).fill('O') }, 8);
  expect(new Set(same.map(({ color }) => color)).size).toBeGreaterThan(2);

  const game = createGame({ rules, seed: 1 });
  const [next] = game.getState().next;
  expect(pieceOf(act(game, 'hardDrop'))).toMatchObject(next);

  const plain = deriveRules(rules, { id: 'plain', randomColors: undefined });
  expect(namesOf({ rules: plain, seed: 1 }, 8)).toEqual(namesOf({ rules, seed: 1 }, 8));
});

test('dealt counts each piece once, as it enters', () => {
  const game = createGame({ rules: modernRules(), queue: ['I', 'T', 'I', 'L'] });
  expect(act(game, 'hold hardDrop hold').getState().dealt).toEqual([2, 0, 1, 0, 0, 0, 0]);
});
