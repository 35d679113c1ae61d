import { describe, expect, test } from 'vitest';
import { classicRules, createGame } from '..';
import { act, pieceOf } from '../game/testing/probes';

const start = (options, queue = ['I', 'T', 'O', 'S']) =>
  createGame({ rules: classicRules(options), queue, seed: 1 });

test('the comforts are off by default', () => {
  expect(classicRules()).toMatchObject({ ghost: false, randomizer: 'uniform', lock: 'contact' });
  expect(act(start(), 'hold').getState()).toMatchObject({ hold: null, canHold: false });
});

test('ghost asks for the landing row to be shown', () => {
  const game = start({ ghost: true });
  expect(game.settings.rules.ghost).toBe(true);
  expect(pieceOf(game).landingY).toBe(19);
});

test.each([0, 1, 3, 6])('preview %i shows that many pieces', (preview) => {
  const queue = [...'IOTSZJL'];
  const { next } = start({ preview }, queue).getState();
  expect(next.map(({ name }) => name)).toEqual(queue.slice(1, preview + 1));
});

describe('hold', () => {
  test('takes the next piece if none is held, once for each lock', () => {
    const game = act(start({ hold: true }), 'hold hold');
    const expected = { hold: { name: 'I' }, piece: { name: 'T' }, canHold: false };
    expect(game.getState()).toMatchObject(expected);
    expect(act(game, 'hardDrop').getState().canHold).toBe(true);
  });

  test('brings the held piece back as it first entered', () => {
    const game = start({ hold: true });
    const first = pieceOf(game);
    act(game, 'softDrop left rotateCw hold hardDrop hold');
    expect(pieceOf(game)).toEqual({ ...first, landingY: 17 });
    expect(game.getState()).toMatchObject({ hold: { name: 'O' }, next: [{ name: 'S' }] });
  });
});

test('a start screen is offered only piece sets that can be played', () => {
  expect(classicRules().choices).toEqual({
    pieces: ['easy', 'hard'],
    speed: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10],
    risingSpeed: [false, true],
  });
  expect(classicRules({ width: 4 }).choices.pieces).toBeUndefined();
  expect(classicRules({ pieces: { dot: ['o'] } }).choices.pieces).toBeUndefined();
});

test('withOptions keeps the other options', () => {
  const rules = classicRules({ width: 12, hold: true }).withOptions({ speed: 5 });
  expect(rules.options).toEqual(classicRules({ width: 12, hold: true, speed: 5 }).options);
});
