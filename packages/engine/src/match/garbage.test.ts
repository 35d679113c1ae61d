import { expect, it } from 'vitest';
import { act, eventsOf, lower } from '../game/testing/probes';
import { createGame, deriveRules, modernRules } from '../index';
import { createMatch } from './index';
import { clear, holesOf, stagedMatch, waste } from './testing/staged';

const meterOf = (game) => [game.getState().incoming, game.getState().rising];

it('a game of its own has none', () => {
  expect(meterOf(createGame())).toEqual([0, 0]);
  expect(createGame().getStats()).not.toHaveProperty('attack');
});

it('waits 500 ms, and then rises at a lock that clears nothing', () => {
  const match = stagedMatch('4111');
  const [sender, receiver] = match.games;
  const meters = [];
  receiver.subscribe(() => meters.push(meterOf(receiver).join()));
  clear(sender);
  match.advance(499);
  waste(receiver);
  expect(holesOf(receiver)).toEqual([]);
  match.advance(1);
  clear(receiver);
  expect(holesOf(receiver)).toEqual([]);

  const events = eventsOf(receiver);
  waste(receiver);
  expect(events.slice(-3).map(({ type }) => type)).toEqual(['lock', 'garbageRise', 'spawn']);
  expect([...new Set(meters)]).toEqual(['4,0', '4,4', '0,0']);
  expect(holesOf(receiver)).toHaveLength(4);
  expect(receiver.getStats()).toMatchObject({ attack: 0, risen: 4 });
  expect(sender.getStats()).toMatchObject({ attack: 4, risen: 0 });
});

it('rises at a lock delay that ends in its 500th millisecond', () => {
  const board = ['#.........', ...Array(4).fill('#########.')];
  const match = createMatch({ rules: modernRules(), board, queue: ['I'] });
  lower(match.games[1]);
  act(match.games[0], 'rotateCw right right right right hardDrop');
  match.advance(900);
  expect(holesOf(match.games[1])).toHaveLength(4);
});

it('is cancelled oldest first, and what is left of the attack is sent', () => {
  const match = stagedMatch('34566');
  const [first, second] = match.games;
  const events = eventsOf(match);
  clear(first);
  match.advance(500);
  clear(first);
  expect(meterOf(second)).toEqual([6, 2]);
  clear(second);
  expect(meterOf(second)).toEqual([4, 0]);
  waste(second);
  clear(second);
  expect([meterOf(first), meterOf(second)]).toEqual([
    [1, 0],
    [0, 0],
  ]);
  expect(events).toEqual([
    { type: 'attack', side: 0, cancelled: 0, sent: 2, to: 1 },
    { type: 'attack', side: 0, cancelled: 0, sent: 4, to: 1 },
    { type: 'attack', side: 1, cancelled: 2, sent: 0, to: null },
    { type: 'attack', side: 1, cancelled: 4, sent: 1, to: 0 },
  ]);
});

function holesAfterTwoBatches(seed) {
  const match = stagedMatch('5611', { seed });
  const [sender, receiver] = match.games;
  clear(sender);
  clear(sender);
  match.advance(500);
  expect(meterOf(receiver)).toEqual([11, 8]);
  waste(receiver);
  expect(meterOf(receiver)).toEqual([3, 3]);
  waste(receiver);
  return holesOf(receiver);
}

it('rises eight rows at a time, and each batch keeps one hole that comes from the seed', () => {
  const columns = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const holes = holesAfterTwoBatches(seed);
    expect(holes).toEqual([...Array(5).fill(holes[0]), ...Array(6).fill(holes[5])]);
    expect(holesAfterTwoBatches(seed)).toEqual(holes);
    columns.add(holes[0]).add(holes[5]);
  }
  expect(columns.size).toBe(10);
});

it('clears and scores like any other row', () => {
  const { rules: bars } = stagedMatch('').games[0].settings;
  const rules = deriveRules(bars, { id: 'singles', attack: () => 1 });
  const match = stagedMatch('1111', { rules, board: ['#########.'], seed: 3 });
  const [sender, digger] = match.games;
  clear(sender);
  match.advance(500);
  waste(digger);
  const [hole] = holesOf(digger);
  // The digger's own row covers the hole.
  clear(digger);
  const { score } = digger.getState();
  while (digger.getState().piece.x !== hole) {
    digger.dispatch(digger.getState().piece.x < hole ? 'right' : 'left');
  }
  digger.dispatch('hardDrop');
  expect(holesOf(digger)).toEqual([]);
  expect(digger.getState()).toMatchObject({ lines: 2, score: 2 * score });
});

it('keeps rows that it pushes above the top, and tops out by the usual rules', () => {
  const board = ['#.........', ...Array(16).fill('#########.')];
  const match = createMatch({ rules: modernRules(), gravity: false, board, queue: ['I', 'I'] });
  const [sender, receiver] = match.games;
  for (const _ of [1, 2]) act(sender, 'rotateCw right right right right hardDrop');
  match.advance(500);
  act(receiver, 'hardDrop');
  expect(receiver.getState().hiddenRows).toHaveLength(5);
  expect(receiver.getState().outcome).toBe('blockOut');
});
