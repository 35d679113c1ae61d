import { describe, expect, test } from 'vitest';
import { sweep } from '../../../../../scripts/sweep';
import {
  classicRules,
  consoleRules,
  createGame,
  deriveRules,
  modernRules,
  quatrisRules,
} from '../../index';
import { createMatch } from '../../match/index';
import { createBot } from '../index';
import { playPieces, watchLocks } from '../testing/games';

const attacker = createBot({ style: 'attack' });
const SEEDS = Array.from({ length: sweep(1, 3) }, (_, index) => index + 1);
const WELL = Array(4).fill('#########.');

function play(options, pieces, bot = attacker) {
  const game = createGame({ seed: 'attack', garbage: true, ...options });
  const locks = watchLocks(game);
  playPieces(game, bot, pieces);
  return { ...game.getState(), ...game.getStats(), feats: locks.flatMap(({ feats }) => feats) };
}

describe('over a game', () => {
  test.each([
    ['easy', 2.5],
    ['hard', 1.8],
  ])('the %s set earns at least %d points a row', (pieces, points) => {
    const { status, score, lines } = play({ rules: classicRules({ pieces }) }, 300);
    expect(status).toBe('playing');
    expect(score / lines).toBeGreaterThan(points);
  });

  test.each(['fast', 'normal'])('the %s bot sends rows by T-spins, back to back', (strength) => {
    const bot = createBot({ style: 'attack', strength });
    const { status, attack, feats } = play({ rules: modernRules() }, 200, bot);
    expect(status).toBe('playing');
    expect(attack / 200).toBeGreaterThan(0.5);
    expect(feats).toEqual(expect.arrayContaining(['tSpin', 'backToBack', 'fourRows', 'combo']));
  });

  test.each([
    ['the console game', consoleRules()],
    ['Quatris', quatrisRules()],
    ['a narrow board', classicRules({ width: 7 })],
    ['a tall board', classicRules({ height: 60 })],
    ['the classic game with no preview', classicRules({ preview: 0 })],
    ['modern rules with no spins', deriveRules(modernRules(), { id: 'plain', spin: () => null })],
  ])('in %s it clears more rows at once than the survive style', (_, rules) => {
    const [attack, survive] = [attacker, createBot()].map((bot) => {
      const games = SEEDS.map((seed) => play({ rules, seed }, 100, bot));
      expect(games.map(({ status }) => status)).not.toContain('over');
      const total = (count) => games.reduce((sum, game) => sum + count(game), 0);
      return (
        total(({ lines }) => lines) /
        total(({ clears }) => Object.values(clears).reduce((a, b) => a + b))
      );
    });
    expect(attack).toBeGreaterThan(1.25 * survive);
  });

  test('a stack too tall for its search is dug down all the same', () => {
    const board = Array.from({ length: 30 }, (_, row) =>
      row % 8 < 4 ? '.#########' : '#########.',
    );
    const end = play({ rules: classicRules({ height: 40 }), board }, 250);
    expect(end.board.filter((row) => row.some(Boolean)).length).toBeLessThan(20);
  });

  test('a bot that has played other games gives the plans of a new one', () => {
    const game = createGame({ rules: modernRules(), seed: 2 });
    playPieces(game, attacker, 30);
    expect(attacker.plan(game)).toEqual(createBot({ style: 'attack' }).plan(game));
  });
});

describe('its intent', () => {
  const intentIn = (options) => attacker.plan(createGame({ seed: 1, ...options })).intent;

  test('names the column that it keeps free, and the plan leaves that column alone', () => {
    const game = createGame({ board: WELL.slice(1), queue: ['O', 'J'] });
    const { intent, cells } = attacker.plan(game);
    expect(intent).toEqual({ type: 'well', x: 9, rows: 4 });
    expect(cells.map(({ x }) => x)).not.toContain(9);
  });

  test('is to clear when the long piece comes', () => {
    expect(intentIn({ board: WELL, queue: ['I', 'O'] })).toEqual({ type: 'clear', rows: 4 });
  });

  test('is a spin when a slot waits for the T, and the spin follows', () => {
    const board = ['####......', '###...####', '####.#####'];
    const options = { rules: modernRules(), board, queue: ['O', 'O', 'T', 'J', 'L', 'J', 'L'] };
    expect(intentIn(options)).toEqual({ type: 'spin', rows: 2 });
    expect(play(options, 6).feats).toContain('tSpin');
  });

  test('is to dig when a hole can be opened', () => {
    expect(intentIn({ board: ['########..', '####.#####'], queue: ['J', 'O'] }).type).toBe('dig');
  });

  test('is to lower a stack near the top, which it then clears a row or two at a time', () => {
    const options = { board: Array(14).fill('########..'), queue: ['S', 'J'] };
    expect(intentIn(options)).toEqual({ type: 'lower' });
    expect(play(options, 2).lines).toBeGreaterThan(0);
  });

  test('is missing from the plans of the survive style', () => {
    expect(createBot().plan(createGame())).not.toHaveProperty('intent');
  });
});

test('with garbage about to rise under a tall stack, it cancels some', () => {
  const board = Array(12).fill('#########.');
  const { games } = createMatch({ rules: modernRules(), board, queue: ['I', 'I'], seed: 1 });
  playPieces(games[0], attacker, 2);
  games[1].advance(600);
  const { incoming } = games[1].getState();
  expect(incoming).toBeGreaterThan(4);
  expect(attacker.plan(games[1]).intent).toEqual({ type: 'defend' });
  playPieces(games[1], attacker, 1);
  expect(games[1].getState().incoming).toBe(incoming - 4);
});

test('a long wait for the long piece does not take it to the top', () => {
  const queue = [...'LSLTLTJSJJSTZSOJOLLJTZZJZTSOLJZT'];
  const { status } = play({ board: Array(6).fill('#########.'), queue }, queue.length);
  expect(status).toBe('playing');
});
