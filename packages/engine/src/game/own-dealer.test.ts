import { describe, expect, test } from 'vitest';
import { classicRules, createGame, deriveRules, lockPlaces, modernRules } from '../index';
import { encodeReplay, followGame, loadGame, saveGame, verifyReplay } from '../replay/index';
import { accepted, codeOf, forge } from '../replay/testing/texts';
import { act, eventsOf } from './testing/probes';

const DAY = 86_400_000;

const dealtBy = (randomizer, changes) =>
  deriveRules(modernRules(), { id: 'dealt', randomizer, ...changes });
const namesOf = (game) => {
  const { piece, next } = game.getState();
  return [piece, ...next].map(({ name }) => name).join('');
};
const inTurn = ({ memory = 0 }) => ({ name: 'IOT'[memory % 3], memory: memory + 1 });

test('a dealer is asked for each preview, after the queue', () => {
  expect(namesOf(createGame({ rules: dealtBy(inTurn), queue: ['Z'] }))).toBe('ZIOTIO');
});

test('with no preview, it sees the board that the piece enters', () => {
  const boards = [];
  const watching = ({ board }) => ({ name: 'I', memory: boards.push(board) });
  const rules = dealtBy(watching, { preview: 0, clearDelay: () => 100 });
  const game = act(createGame({ rules, board: ['#.........', '###....###'] }), 'hardDrop');
  expect(boards).toHaveLength(1);
  game.advance(100);
  expect(boards[1]).toBe(game.getState().board);
});

test('its random numbers follow from the seed, and are spread evenly', () => {
  const drawsOf = (seed) => {
    const draws = [];
    const drawing = ({ random }) => ({ name: 'O', memory: draws.push(random(5), random(5)) });
    const game = createGame({ rules: dealtBy(drawing, { topOut: 'clear' }), seed });
    while (draws.length < 5000) game.dispatch('hardDrop');
    return draws;
  };
  const draws = drawsOf(1);
  expect(drawsOf(1)).toEqual(draws);
  expect(drawsOf(2)).not.toEqual(draws);
  const pairs = Array(25).fill(0);
  for (let index = 1; index < draws.length; index++) pairs[5 * draws[index - 1] + draws[index]]++;
  expect(pairs.filter((count) => Math.abs(count - 200) > 50)).toEqual([]);
});

test('a save, a clone and undo keep its memory, even if it changes that in place', () => {
  const rules = dealtBy(({ memory = [...'SZJLTOIIOTLJZS'] }) => ({ name: memory.shift(), memory }));
  const game = act(createGame({ rules, undo: true }), 'hardDrop');
  const copies = [game.clone(), accepted(loadGame(saveGame(game), { rules })).game];
  act(game, 'hardDrop hardDrop');
  game.undo();
  game.undo();
  for (const each of [game, ...copies]) expect(namesOf(act(each, 'hardDrop'))).toBe('JLTOII');
});

const circle = [];
circle.push(circle);

describe.each([
  ['the name from randomizer must be one of "I"', () => ({ name: 'Q' })],
  ['the name from randomizer', () => ({})],
  ['the result of randomizer must be an object, but got "T"', () => 'T'],
  ['the result of randomizer must be an object', () => {}],
  ['each name in the result of randomizer', () => ({ name: 'T', memroy: 1 })],
  ['the limit that randomizer gives to random', ({ random }) => ({ name: 'IO'[random(1.5)] })],
  ['at most 10000 characters of JSON', () => ({ name: 'T', memory: 'x'.repeat(9999) })],
  ...[Number.NaN, 1n, () => 1, new Map(), new Date(0), Array(1), { a: undefined }, circle].map(
    (memory) => [/the memory\S* from randomizer must be plain JSON/, () => ({ name: 'T', memory })],
  ),
])('%s (%#)', (message, dealer) => {
  test('is thrown at the start', () => {
    expect(() => createGame({ rules: dealtBy(dealer) })).toThrow(message);
  });

  test.each(['hardDrop', 'hold'])('ends a game at a %s, where it can be stored', (action) => {
    const rules = dealtBy(dealer);
    const game = createGame({ rules, seed: 1, queue: [...'OOOOOO'], record: true });
    expect(() => game.dispatch(action)).toThrow(message);
    const loaded = accepted(loadGame(saveGame(game), { rules })).game;
    expect([loaded.getState(), loaded.getStats()]).toEqual([game.getState(), game.getStats()]);
    expect(verifyReplay(encodeReplay(game), { expect: game.settings }).outcome).toBe('ended');
  });
});

test.each([7, '{', `"${'x'.repeat(10_000)}"`])(
  'a save with a broken memory is refused (%#)',
  (memory) => {
    const rules = dealtBy(inTurn);
    const text = forge(saveGame(createGame({ rules })), { memory });
    expect(codeOf(loadGame(text, { rules }))).toBe('invalid');
  },
);

describe('the work of a dealer', () => {
  const searching = (view) => {
    for (const { name } of view.rules.pieces) lockPlaces(view.rules, view, name);
    return { name: 'O' };
  };
  const drawing = ({ random }) => ({
    name: 'O',
    memory: Array.from({ length: 4000 }, () => random(9)),
  });

  /** A game that never ends, and a count of its deals. */
  function counted(dealer) {
    const count = { deals: 0 };
    const randomizer = (view) => {
      count.deals++;
      return dealer(view);
    };
    const rules = deriveRules(classicRules({ height: 8 }), {
      id: 'x',
      randomizer,
      topOut: 'clear',
    });
    return [createGame({ rules, seed: 1, record: true }), count];
  }

  test.each([
    ['whose cost is unknown', inTurn, 2000],
    ['that searches', searching, 1000],
    ['with a large memory', drawing, 600],
  ])('%s is stopped in a game that plays itself', (_, dealer, most) => {
    const [game, count] = counted(dealer);
    const text = forge(encodeReplay(game), { time: 29 * DAY });
    for (const read of [
      () => verifyReplay(text, { expect: game.settings }),
      () => followGame(game.settings).feed([], 29 * DAY),
    ]) {
      count.deals = 0;
      expect(codeOf(read())).toBe('tooMuchWork');
      expect(count.deals).toBeLessThan(most);
    }
  });

  test('that searches is stopped in a long run of drops', () => {
    const [game, count] = counted(searching);
    const codes = [{ type: 'action', action: 'hardDrop' }];
    const text = forge(encodeReplay(game), { codes }, 'AA'.repeat(10_000));
    expect(codeOf(verifyReplay(text, { expect: game.settings }))).toBe('tooMuchWork');
    expect(count.deals).toBeLessThan(1200);
  });

  test('that is simple leaves a played game of any length within the limit', () => {
    const [game] = counted(inTurn);
    const events = eventsOf(game);
    for (let piece = 0; piece < 20_000; piece++) act(game, 'left hardDrop');
    expect(events.some(({ type }) => type === 'stackReset')).toBe(true);
    expect(accepted(verifyReplay(encodeReplay(game), { expect: game.settings })).stats).toEqual(
      game.getStats(),
    );
  });
});
