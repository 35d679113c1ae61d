import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { boardCellsOf, eventsOf } from '../game/testing/probes';
import { gameOptions, moves, play, RULE_SETS } from '../game/testing/random-games';
import {
  createGame,
  defineRules,
  drawPieces,
  lockPlaces,
  modernRules,
  turnWithKicks,
} from '../index';

const RUNS = { seed: 29, numRuns: sweep(8, 25) };

const keyOf = (cells) => `${cells.map(({ x, y }) => `${x}:${y}`).sort()}`;
const stackOf = (rules, board) => createGame({ rules, board, gravity: false }).getState();

/** The cells of every place in which the piece comes to rest, found by playing copies of the game. */
function placesByPlaying(start) {
  const games = new Map([['', start]]);
  const found = new Set();
  for (const game of games.values()) {
    const { piece } = game.getState();
    if (piece.y === piece.landingY) found.add(keyOf(boardCellsOf(piece)));
    for (const action of ['left', 'right', 'softDrop', 'rotateCw', 'rotateCcw', 'rotate180']) {
      const copy = game.clone();
      const events = eventsOf(copy);
      copy.dispatch(action);
      const lock = events.find(({ type }) => type === 'lock');
      const { x, y, rotation } = copy.getState().piece ?? {};
      if (lock) found.add(keyOf(lock.cells));
      else if (!games.has(`${[x, y, rotation]}`)) games.set(`${[x, y, rotation]}`, copy);
    }
  }
  return found;
}

describe.each(Object.entries(RULE_SETS))('under %s rules', (_, ruleSets) => {
  const small = ruleSets.filter(({ width, height }) => width * height <= 220);

  test('the places are those that play can reach, and each is as its actions make it', () => {
    const property = fc.property(gameOptions(small), moves, (options, list) => {
      const game = play(createGame({ ...options, record: false }), list.slice(0, 30));
      const state = game.getState();
      fc.pre(state.piece !== null);
      const places = lockPlaces(options.rules, state, state.piece);
      expect(new Set(places.map(({ cells }) => keyOf(cells)))).toEqual(placesByPlaying(game));

      for (const { actions, cells, rows, spin, isLockOut } of places) {
        const copy = game.clone();
        const events = eventsOf(copy);
        for (const action of actions) copy.dispatch(action);
        const index = events.findIndex(({ type }) => type === 'lock');
        const [lock, next] = events.slice(index);
        expect(lock.cells).toEqual(cells);
        expect(next?.type === 'lineClear' ? next.rows : []).toEqual(rows);
        expect(next?.reason === 'lockOut').toBe(isLockOut);
        if (spin && !isLockOut)
          expect(lock.feats).toContain(spin === 'full' ? 'tSpin' : 'miniTSpin');
      }
    });
    fc.assert(property, RUNS);
  });
});

test('a piece that is named starts where it enters, and has no place if it cannot', () => {
  const rules = modernRules();
  const counts = [...'IOT'].map((name) => lockPlaces(rules, stackOf(rules, []), name).length);
  expect(counts).toEqual([17, 9, 34]);
  const low = { ...rules, enter: () => ({ x: 3, y: 18 }) };
  expect(lockPlaces(low, { board: stackOf(rules, ['#########.']).board }, 'T')).toEqual([]);
});

test('without tucks, the places under an overhang are left out', () => {
  const rules = modernRules();
  const stack = stackOf(rules, ['##........', '..........', '..........']);
  const countOf = (tucks) => lockPlaces(rules, stack, 'O', { tucks }).length;
  expect([countOf(false), countOf(true)]).toEqual([9, 11]);
});

test('a kick from far above the stack is found', () => {
  const members = { pieces: drawPieces({ dot: ['#'] }), turn: turnWithKicks([[0, -12]]) };
  const rules = defineRules({ id: 'far' }, () => members)();
  const stack = stackOf(rules, ['..#.......', '.###......', '##.#######', '###.######']);
  expect(lockPlaces(rules, stack, 'dot').map(({ cells }) => keyOf(cells))).toContain('2:18');
});

test('an unknown piece, one with no position, and a board of text, are named', () => {
  const rules = modernRules();
  expect(() => lockPlaces(rules, stackOf(rules, []), 'Q')).toThrow('piece must be one of "I"');
  const state = stackOf(rules, []);
  expect(() => lockPlaces(rules, state, state.next[0])).toThrow('piece must be a name, or');
  expect(() => lockPlaces(rules, { board: ['#.........'] }, 'T')).toThrow(
    'board must be 20 rows of 10 cells',
  );
});
