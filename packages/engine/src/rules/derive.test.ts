import { expect, test } from 'vitest';
import { classicRules, consoleRules, createGame, deriveRules, modernRules, toText } from '..';
import { act } from '../game/testing/probes';
import { loadGame, saveGame } from '../replay/index';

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
  [{ id: 'x', points: () => 1 }, /each member of a rule set .*"score".* but got "points"/],
  [{ id: 'x', score: 5 }, 'score must be of the type function, but got 5.'],
  [{ id: 'x', score: undefined }, 'score must be of the type function, but got undefined.'],
  [{ id: 'x', width: 31 }, 'width must be a whole number from 4 to 30, but got 31.'],
  [{ id: 'x', preview: Infinity }, 'preview must be a whole number from 0 to 6'],
  [{ id: 'x', lock: 'never' }, 'lock must be one of "contact", "blocked", but got "never".'],
  [{ id: 'x', lock: -1 }, 'lock must be a whole number from 1 to 10000, but got -1.'],
  [{ id: 'x', pieces: { dot: ['o'] } }, 'pieces must be a list of pieces, such as'],
  [{ id: 'x', dropPoints: { soft: 1 } }, 'dropPoints.hard must be a finite number'],
  [{ id: 'x', dropPoints: { soft: '1', hard: 2 } }, 'dropPoints.soft must be a finite number'],
  [{ id: 'x', startLevel: Number.NaN }, 'startLevel must be a finite number, but got NaN.'],
  [{ id: 'x', startLevel: 0 }, 'fallTime(0) must be a number of ms, but got undefined.'],
  [{ id: 'x', fallTime() {} }, 'fallTime(1) must be a number of ms, but got undefined.'],
  [{ id: 'x', actions: ['lefft'] }, /each of actions must be one of "left".* but got "lefft"/],
  [{ id: 'x', actions: { left: true } }, 'actions must be a list of actions'],
  [{ id: 'x', score() {} }, 'the result of score must be a finite number, but got undefined.'],
  [{ id: 'x', enter: () => ({ x: 3 }) }, 'the result of enter must be a position'],
  [{ id: 'x', enter: () => ({ x: 2.5, y: 0 }) }, 'the result of enter must be a position'],
  [{ id: 'x', randomColors: 2.5 }, 'randomColors must be a whole number'],
  [{ id: 'x', onlyDirection: 'left' }, 'onlyDirection must be one of "cw", "ccw"'],
  [{ id: 'x', levelName: 'stage' }, 'levelName must be one of "level", "speed"'],
  [{ id: 'x', choices: { speed: 3 } }, 'choices.speed must be a list, but got 3.'],
  [{ id: 'x', keys: { left: 'KeyA' } }, 'keys.left must be a list, but got "KeyA".'],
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

test('a rule set made by spreading another is checked when a game starts', () => {
  const rules = { ...classicRules(), dropPoints: { soft: 1 } };
  expect(() => createGame({ rules })).toThrow('dropPoints.hard must be a finite number');
});

test.each([
  ['fallTime(2)', { fallTime: (level) => ({ 1: 500 })[level], levelAfterLock: () => 2 }],
  ['the result of levelAfterLock', { levelAfterLock: () => Number.NaN }],
  ['the result of levelAfterSpeedUp', { actions: ['speedUp'], levelAfterSpeedUp: () => Infinity }],
  ['the result of score', { score: ({ rows }) => [0][rows] }],
  ['the result of turn', { turn: () => ({ x: 1, y: 1 }) }],
  [
    'the result of spin',
    { turn: (_, from) => ({ ...from, retries: 0, axis: null }), spin: () => true },
  ],
])(
  'a mistake that shows only in play names %s, and ends the game in a state that can be saved',
  (member, changes) => {
    const rules = deriveRules(classicRules({ lockDelay: 500 }), { id: 'x', ...changes });
    const game = createGame({ rules, board: ['####..####'], queue: ['O'] });
    const actions = `speedUp ${'softDrop '.repeat(18)}rotateCw hardDrop`;
    expect(() => act(game, actions)).toThrow(`${member} must be`);
    expect(game.getState()).toMatchObject({ outcome: 'ended', score: 0, level: 1 });
    expect(loadGame(saveGame(game), { rules }).ok).toBe(true);
  },
);

test.each([Infinity, 0, -100])('a fall time of %d can be played and saved', (ms) => {
  const rules = deriveRules(modernRules(), { id: 'x', fallTime: () => ms });
  const game = createGame({ rules });
  game.advance(100);
  expect(loadGame(saveGame(game), { rules }).game.getState()).toEqual(game.getState());
});
