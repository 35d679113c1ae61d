import { describe, expect, test } from 'vitest';
import { act } from '../game/testing/probes';
import { createGame, defineRules, deriveRules, drawPieces, modernRules, toText } from '../index';
import { encodeReplay, loadGame, saveGame, verifyReplay } from '../replay/index';
import { accepted, codeOf, forge } from '../replay/testing/texts';

const pieces = drawPieces({ bar: [['####'], ['#', '#', '#', '#']] });
const header = {
  id: 'bars',
  options: { size: 'small', prize: 10, level: 1 },
  choices: { size: ['small', 'large'], level: [1, 2, 3] },
  labels: { size: 'Board', 'size.small': 'Narrow' },
};
const bars = defineRules(header, ({ size, prize }) => ({
  pieces,
  width: size === 'small' ? 4 : 8,
  score: ({ rows }) => rows * prize,
}));

test('an id and pieces make a game', () => {
  const game = createGame({ rules: defineRules({ id: 'least' }, () => ({ pieces }))() });
  act(game, 'rotateCw hardDrop').advance(1000);
  expect(game.getState().piece.y).toBe(1);
  expect(game.getState().board.flat().filter(Boolean)).toHaveLength(4);
});

test('options are filled in, can be changed, and last through deriving, saves and replays', () => {
  expect(bars()).toMatchObject({ ...header, width: 4 });
  const derived = deriveRules(bars({ prize: 3 }), { id: 'tall', height: 30 });
  expect(derived.withOptions({ size: 'large' })).toMatchObject({
    options: { prize: 3 },
    width: 8,
    height: 30,
  });

  const game = act(createGame({ rules: bars({ prize: 3 }), seed: 1, record: true }), 'hardDrop');
  const loaded = accepted(loadGame(saveGame(game), { rules: bars() })).game;
  expect(act(loaded, 'hardDrop').getState().score).toBe(6);
  const expected = { rules: bars(), seed: 1 };
  expect(codeOf(verifyReplay(encodeReplay(game), { expect: expected }))).toBe('unexpected');
  const forged = forge(saveGame(game), { options: { size: 'huge' } });
  expect(codeOf(loadGame(forged, { rules: bars() }))).toBe('invalid');
});

test('what is left out follows from the rest: the level from its option, the turn from an axis', () => {
  expect(bars({ level: 3 }).startLevel).toBe(3);
  const members = { pieces: drawPieces({ bar: ['#o#'] }), ghost: undefined };
  const game = act(createGame({ rules: defineRules({ id: 'x' }, () => members)() }), 'rotateCw');
  expect(game.getState().piece).toMatchObject({ x: 4, y: -1 });
});

test('a piece enters with its cells in the middle of the top row, whatever box they are in', () => {
  const members = { width: 9, pieces: drawPieces({ pole: [['...', '..#', '..#']] }) };
  const game = createGame({ rules: defineRules({ id: 'x' }, () => members)() });
  expect(toText(game.getState()).split('\n')[0]).toBe('....@....');
});

test('a spread rule set cannot override the level that was chosen', () => {
  const build = defineRules({ id: 'x', options: { level: 5 } }, () => modernRules());
  expect(build).toThrow('startLevel must be 5, as its option says');
});

test('a spread rule set gives its members, but not its name, options or choices', () => {
  const rules = defineRules({ id: 'own' }, () => ({ ...modernRules({ level: 5 }), preview: 2 }))();
  const { id, options, choices, startLevel, preview } = rules.withOptions({});
  expect([id, options, choices, startLevel, preview]).toEqual(['own', {}, {}, 5, 2]);
});

test.each([
  [{ size: 'huge' }, 'size must be one of "small", "large", but got "huge".'],
  [{ level: 4 }, 'level must be a whole number from 1 to 3, but got 4.'],
  [{ prize: '5' }, 'prize must be a finite number, but got "5".'],
  [{ price: 5 }, 'each name in the options of barsRules must be one of "size"'],
])('the options %j throw', (options, message) => {
  expect(() => bars(options)).toThrow(message);
});

test.each([
  [{}, 'id must be a name for the rule set'],
  [{ id: 'x', width: 5 }, 'each name in the header of defineRules'],
  [{ id: 'x', options: { list: [] } }, 'the type of options.list must be one of'],
  [{ id: 'x', choices: { size: [1] } }, 'each name in choices'],
  [{ id: 'x', options: { size: 3 }, choices: { size: [1, 2] } }, 'size must be a whole number'],
  [{ id: 'x', options: { size: 1 }, labels: { size: 3 } }, 'labels.size must be a string'],
  [
    { id: 'x', labels: { 'size.big': 'Big' } },
    'labels must be left out, as there are none, but got "size".',
  ],
])('the header %j throws', (given, message) => {
  expect(() => defineRules(given, () => ({ pieces }))()).toThrow(message);
});

describe.each([
  [{ entrydelay: () => 5 }, /each member of a rule set .*"entryDelay".* but got "entrydelay"/],
  [{ entryDelay: 5 }, 'entryDelay must be of the type function, but got 5.'],
  [{ topOut: 'never' }, 'topOut must be one of "end", "clear", but got "never".'],
  [{ randomizer: 'history' }, 'randomizer must be one of "uniform", "bag", but got "history".'],
  [{ repeat: { delay: -1 } }, 'repeat.delay must be a number from 0 to 2000, but got -1.'],
  [{ gravity: 0 }, 'gravity must be of the type boolean, but got 0.'],
  [{ width: 31 }, 'width must be a whole number from 4 to 30, but got 31.'],
  [{ score() {} }, 'the result of score must be a finite number'],
])('a bad member throws the same error (%#)', (members, message) => {
  test.each(
    Object.entries({
      derived: () => deriveRules(bars(), { id: 'x', ...members }),
      defined: () => defineRules({ id: 'x' }, () => ({ pieces, ...members }))(),
      'written by hand': () => createGame({ rules: { ...bars(), ...members } }),
    }),
  )('in a rule set that is %s', (_, make) => {
    expect(make).toThrow(message);
  });
});

test("a rule set's handling and step mode hold unless the game is given its own", () => {
  const repeat = { delay: 300, rate: 100, softDrop: 20 };
  const rules = { ...bars(), repeat, gravity: false };
  expect(createGame({ rules }).settings).toMatchObject({ repeat, gravity: false });

  const game = createGame({ rules, repeat: {}, gravity: true });
  const loaded = accepted(loadGame(saveGame(game), { rules })).game;
  expect([loaded.getRepeat(), loaded.settings.gravity]).toEqual([{ delay: 167, rate: 33 }, true]);
  game.setRepeat(undefined);
  expect(game.getRepeat()).toEqual(repeat);
});

test('the cells of a large piece are in the facts too, also in a copy of them', () => {
  const slab = drawPieces({ slab: Array(5).fill('#####') });
  const score = (lock) => ({ ...lock }).cells.filter(({ y }) => y >= 17).length;
  const rules = defineRules({ id: 'x' }, () => ({ pieces: slab, score }))();
  expect(act(createGame({ rules }), 'hardDrop').getState().score).toBe(15);
});

test('the facts of a lock have the piece, its cells and the rows cleared before', () => {
  const locks = [];
  const rules = { ...bars(), feats: (lock) => locks.push(lock) && [] };
  act(createGame({ rules }), 'hardDrop hardDrop');
  const cells = [0, 1, 2, 3].map((x) => ({ x, y: 19 }));
  expect(locks).toMatchObject([0, 1].map((lines) => ({ piece: pieces[0], cells, lines, rows: 1 })));
});
