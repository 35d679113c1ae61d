import { expect, test } from 'vitest';
import { classicRules, consoleRules, createGame, deriveRules, modernRules, toText } from '..';
import { act } from '../game/testing/probes';

test('the changes take effect, last through other options, and leave the base alone', () => {
  const base = classicRules();
  const derived = deriveRules(base, { id: 'cubes', score: ({ rows, level }) => rows ** 3 * level });
  const scoreUnder = (rules) => {
    const game = createGame({ rules, board: ['####..####', '####..####'], queue: ['O'] });
    return act(game, 'hardDrop').getState().score;
  };
  const faster = derived.withOptions({ speed: 5 });
  expect([base, derived, faster].map(scoreUnder)).toEqual([4, 8, 40]);
  expect(faster.id).toBe('cubes');
});

test('a derived rule set can be derived again', () => {
  const tall = deriveRules(modernRules(), { id: 'tall', height: 40 });
  const rules = deriveRules(tall, { id: 'blind', preview: 0 }).withOptions({ level: 3 });
  expect(rules).toMatchObject({ id: 'blind', height: 40, preview: 0, startLevel: 3 });
});

test.each([consoleRules, modernRules])('%o keeps its entry central on another width', (build) => {
  const rules = deriveRules(build(), { id: 'narrow', width: 6 });
  expect(toText(createGame({ rules, queue: ['I'] }).getState()).split('\n')[0]).toBe('.@@@@.');
});

test.each([
  [undefined, 'id must be a name other than "classic", but got undefined.'],
  [{ id: 'classic' }, 'id must be a name other than "classic", but got "classic".'],
  [{ id: 7 }, 'id must be of the type string, but got 7.'],
  [{ id: 'x', points: () => 1 }, /each name in the changes .*"score".* but got "points"/],
  [{ id: 'x', score: 5 }, 'score must be of the type function, but got 5.'],
  [{ id: 'x', score: undefined }, 'score must be of the type function, but got undefined.'],
  [{ id: 'x', width: 31 }, 'width must be a whole number from 4 to 30, but got 31.'],
  [{ id: 'x', preview: Infinity }, 'preview must be a whole number from 0 to 6'],
  [{ id: 'x', lock: 'never' }, 'lock must be one of "contact", "blocked", but got "never".'],
  [{ id: 'x', lock: -1 }, 'lock must be a whole number from 1 to 10000, but got -1.'],
  [{ id: 'x', pieces: { dot: ['o'] } }, 'pieces must be a list of pieces, such as'],
  [
    { id: 'x', width: 4, pieces: classicRules({ pieces: 'hard' }).pieces },
    'width must be at least 5 for the piece I5, but got 4.',
  ],
])('bad changes throw at once (%#)', (changes, message) => {
  expect(() => deriveRules(classicRules(), changes)).toThrow(message);
});

test('the base must be a rule set, not its builder', () => {
  expect(() => deriveRules(classicRules, { id: 'x' })).toThrow('base must be a rule set');
});
