import { describe, expect, test } from 'vitest';
import { createPilot } from '../bot/index';
import { act } from '../game/testing/probes';
import { classicRules, createGame, deriveRules, modernRules } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame } from '../replay/index';
import { accepted, codeOf } from '../replay/testing/texts';
import { ACTIONS } from './rule-set';

const viewOf = (game) => [game.getState(), game.getStats()];

/** The save and the replay both open, and give the game as it is. */
function expectStored(game) {
  const { rules } = game.settings;
  expect(viewOf(accepted(loadGame(saveGame(game), { rules })).game)).toEqual(viewOf(game));
  const { player } = accepted(openReplay(encodeReplay(game), { rules }));
  player.advance(player.duration);
  expect(viewOf(player)).toEqual(viewOf(game));
}

function start(changes, options) {
  const rules = deriveRules(modernRules(), { id: 'own', ...changes });
  return createGame({ rules, seed: 1, record: true, ...options });
}

test('a rule set with no optional member is played, saved and verified, and turns two ways', () => {
  const directions = new Set();
  const rules = {
    ...{ id: 'bare', options: {}, choices: {}, withOptions: () => rules },
    ...{ width: 8, height: 30, pieces: classicRules().pieces, randomizer: 'bag', preview: 1 },
    ...{ ghost: false, actions: ACTIONS, lock: 'blocked', lockOut: 'any' },
    ...{ levelName: 'level', startLevel: 1, dropPoints: { soft: 0, hard: 1 } },
    enter: () => ({ x: 2, y: 0 }),
    turn(piece, from, direction, isSolid) {
      directions.add(direction);
      return classicRules().turn(piece, from, direction, isSolid);
    },
    fallTime: () => 500,
    levelAfterLock: () => 1,
    score: ({ rows }) => rows,
  };
  const game = act(createGame({ rules, seed: 1, record: true }), ACTIONS.join(' '));
  createPilot(game).advance(5000);
  expectStored(game);
  expect([...directions].sort()).toEqual(['ccw', 'cw']);
});

test('a turn that leaves out its retries and axis can be saved', () => {
  const game = act(start({ turn: (_, { x, y }) => ({ x, y, rotation: 1 }) }), 'rotateCw');
  expectStored(game);
});

test('a score that throws for more rows than a game clears can be saved', () => {
  expectStored(act(start({ score: ({ rows }) => [{ points: 1 }][rows].points }), 'hardDrop'));
});

test('a piece that is listed twice can be saved', () => {
  const [first, second] = modernRules().pieces;
  expectStored(act(start({ pieces: [first, second, first] }), 'hardDrop hardDrop hold'));
});

const PLAYERS = {
  dispatched: (game) => act(game, 'softDrop softDrop rotateCw hardDrop hold'),
  pressed(game) {
    for (const action of ['rotateCw', 'softDrop', 'hardDrop', 'hold']) {
      game.press(action);
      game.advance(130);
      game.release(action);
    }
  },
  idle: (game) => game.advance(3_600_000),
};

describe.each([false, true])('a wrong number from the rules (undo: %s)', (undo) => {
  const { MAX_VALUE } = Number;
  const turnTo = (changes) => ({
    turn: (_, { x, y, rotation }) => ({ x, y, rotation, ...changes }),
  });
  const keys = ['dispatched', 'pressed'];

  describe.each([
    ['score', { score: () => MAX_VALUE / 2.5 }, Object.keys(PLAYERS)],
    ['score', { score: () => -MAX_VALUE }, Object.keys(PLAYERS)],
    [
      'score',
      { score: ({ level }) => [0, 5][level], levelAfterLock: () => 2 },
      Object.keys(PLAYERS),
    ],
    ['levelAfterLock', { levelAfterLock: (_, level) => level * 1e200 }, Object.keys(PLAYERS)],
    ['dropPoints.soft', { dropPoints: { soft: MAX_VALUE, hard: 0 } }, keys],
    ['dropPoints.hard', { dropPoints: { soft: 0, hard: MAX_VALUE / 30 } }, keys],
    ['turn', turnTo({ y: -5000 }), keys],
    ['turn', turnTo({ x: 0.5 }), keys],
    ['turn', turnTo({ rotation: '1' }), keys],
    ['turn', turnTo({ retries: Infinity }), keys],
    ['turn', turnTo({ axis: { x: 1.5, y: 1, choice: 'only' } }), keys],
  ])('in %s (%#)', (member, changes, players) => {
    test.each(players)('is named, and ends a game that is %s where it can be stored', (player) => {
      const game = start(changes, { undo });
      expect(() => {
        for (let turn = 0; turn < 5; turn++) PLAYERS[player](game);
      }).toThrow(`${member} must be`);
      const { outcome, score } = game.getState();
      expect([outcome, Number.isFinite(score)]).toEqual(['ended', true]);
      expectStored(game);
      game.undo();
      expectStored(game);
    });
  });
});

test('a reader whose own rules overflow gives a code', () => {
  const text = encodeReplay(act(start({}), 'hardDrop hardDrop'));
  const { rules } = start({ score: () => Number.MAX_VALUE }).settings;
  expect(codeOf(openReplay(text, { rules }))).toBe('invalid');
});
