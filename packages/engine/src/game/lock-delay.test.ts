import { describe, expect, test } from 'vitest';
import { classicRules, createGame, modernRules } from '..';
import { act, lower, pieceOf } from './testing/probes';

function expectLockAfter(game, ms) {
  game.advance(ms - 1);
  expect(pieceOf(game).id).toBe(1);
  game.advance(1);
  expect(pieceOf(game).id).toBe(2);
}

function wiggle(game, moves) {
  for (let move = 0; move < moves; move++) game.dispatch(move % 2 ? 'right' : 'left');
  return game;
}

describe.each([
  ['modern', modernRules()],
  ['classic with lockDelay', classicRules({ lockDelay: 500 })],
])('%s', (_, rules) => {
  const start = (options) => createGame({ rules, queue: ['O'], seed: 1, ...options });
  const resting = (options) => lower(start(options));

  test('a resting piece locks after 500 ms', () => {
    expectLockAfter(resting(), 500);
  });

  test('the wait begins when gravity lands the piece', () => {
    const game = start();
    const { y, landingY } = pieceOf(game);
    expectLockAfter(game, (landingY - y) * 1000 + 500);
  });

  test.each([0.25, 4])('a pace of %d divides the wait', (pace) => {
    expectLockAfter(resting({ pace }), 500 / pace);
  });

  test.each(['left', 'right', 'rotateCw', 'rotateCcw'])('%s restarts the wait', (action) => {
    const game = resting();
    game.advance(499);
    expectLockAfter(act(game, action), 500);
  });

  test.each(['left', 'softDrop'])('a blocked %s does nothing', (action) => {
    const game = resting({ board: ['####..####'] });
    game.advance(300);
    const before = game.getState();
    expect(act(game, action).getState()).toBe(before);
    expectLockAfter(game, 200);
  });

  test('the 14th restart is whole', () => {
    expectLockAfter(wiggle(resting(), 14), 500);
  });

  test('with none left, the piece still moves, and locks as soon as any time passes', () => {
    const game = wiggle(resting(), 17);
    expect(pieceOf(game).x).toBe(pieceOf(resting()).x - 1);
    expectLockAfter(game, 1);
  });

  test('moves in the air use up no restarts', () => {
    expectLockAfter(wiggle(lower(wiggle(start(), 20)), 14), 500);
  });

  test('with none left a piece in the air falls on, and a new lowest row restores them', () => {
    const game = act(wiggle(resting({ board: ['######....'] }), 20), 'right right');
    game.advance(1000);
    expect(pieceOf(game)).toMatchObject({ id: 1, y: 18 });
    expectLockAfter(act(game, 'right left'), 500);
  });
});

test('a piece that is kicked up and lands on the same row gets no restarts back', () => {
  const game = lower(createGame({ rules: modernRules(), queue: ['T'] }));
  wiggle(game, 13);
  act(game, 'rotateCw rotateCcw');
  expect(pieceOf(game).landingY).toBe(pieceOf(game).y + 1);
  expectLockAfter(lower(game), 1);
});
