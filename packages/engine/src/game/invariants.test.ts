import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sweep } from '../../../../scripts/sweep';
import { createGame } from '..';
import { boardCellsOf, eventsOf } from './testing/probes';
import { gameOptions, moves, play, RULE_SETS } from './testing/random-games';

const RUNS = { seed: 2, numRuns: sweep(20, 50) };

function statesOf(game) {
  const states = [game.getState()];
  game.subscribe((state) => states.push(state));
  return states;
}

const rowsOf = ({ hiddenRows, board }) => [...hiddenRows, ...board];
const countCells = (state) => rowsOf(state).flat().filter(Boolean).length;

function isDeeplyFrozen(value, checked) {
  if (typeof value !== 'object' || value === null || checked.has(value)) return true;
  checked.add(value);
  const inner = Object.values(value);
  return Object.isFrozen(value) && inner.every((part) => isDeeplyFrozen(part, checked));
}

describe.each(Object.entries(RULE_SETS))('%s rules', (_, ruleSets) => {
  const options = gameOptions(ruleSets);
  const holds = (check, ...more) => fc.assert(fc.property(options, moves, ...more, check), RUNS);

  test('a piece never overlaps the stack or leaves the board, and lands where it says', () => {
    holds((given, list) => {
      const game = createGame(given);
      const states = statesOf(game);
      play(game, list);
      const { width, height } = given.rules;
      for (const state of states.filter(({ piece }) => piece)) {
        const rows = rowsOf(state);
        const isFree = ({ x, y }) =>
          x >= 0 && x < width && y < height && !rows[y + state.hiddenRows.length]?.[x];
        const fitsAt = (y) => boardCellsOf({ ...state.piece, y }).every(isFree);
        let { y } = state.piece;
        while (fitsAt(y)) y++;
        expect(state.piece.landingY).toBeGreaterThanOrEqual(state.piece.y);
        expect(state.piece.landingY).toBe(y - 1);
      }
    });
  });

  test('cells are conserved: those that locked are on the board, or went with a row', () => {
    holds((given, list) => {
      const game = createGame(given);
      const start = game.getState();
      const events = eventsOf(game);
      play(game, list).end();
      const end = game.getState();
      fc.pre(!start.clearingRows.length && !events.some(({ type }) => type === 'stackReset'));
      const locked = events.filter(({ type }) => type === 'lock').flatMap(({ cells }) => cells);
      const removed = (end.lines - start.lines) * given.rules.width;
      expect(countCells(end)).toBe(countCells(start) + locked.length - removed);
    });
  });

  test('states are frozen, plain JSON, and never changed by later play', () => {
    holds((given, list) => {
      const game = play(createGame(given), list.slice(0, 20));
      const early = game.getState();
      const copy = JSON.parse(JSON.stringify(early));
      const states = statesOf(game);
      play(game, list.slice(20));
      expect(early).toEqual(copy);
      expect(isDeeplyFrozen(Object.freeze(states), new Set())).toBe(true);
    });
  });

  test('any slicing of the same time gives the same game', () => {
    const slices = fc.array(fc.constantFrom(0.3, 1, 7, 1000 / 144, 1000 / 60, 250), {
      minLength: 1,
    });
    holds((given, list, sizes) => {
      const whole = createGame(given);
      const sliced = createGame(given);
      const events = [eventsOf(whole), eventsOf(sliced)];
      const advance = (ms) => {
        let left = ms;
        for (let index = 0; index < 50 && left > 0; index++) {
          const slice = Math.min(left, sizes[index % sizes.length]);
          sliced.advance(slice);
          left -= slice;
        }
        sliced.advance(left);
      };
      play(whole, list);
      play({ ...sliced, advance }, list);
      expect(sliced.getState()).toEqual(whole.getState());
      expect(sliced.getTime()).toBe(whole.getTime());
      expect(events[1]).toEqual(events[0]);
    }, slices);
  });

  test('listening and recording change nothing', () => {
    holds((given, list) => {
      const watched = createGame(given);
      statesOf(watched);
      const plain = createGame({ ...given, record: false });
      expect(play(plain, list).getState()).toEqual(play(watched, list).getState());
    });
  });
});

test('what has not changed keeps its identity', () => {
  const game = createGame({ board: ['#.........'], queue: ['O', 'O'] });
  const start = game.getState();
  game.advance(10);
  game.dispatch('hold');
  expect(game.getState()).toBe(start);

  game.dispatch('left');
  const moved = game.getState();
  expect(Object.keys(start).filter((key) => moved[key] !== start[key])).toEqual(['piece']);

  game.dispatch('hardDrop');
  const changed = game.getState().board.flatMap((row, y) => (row === start.board[y] ? [] : y));
  expect(changed).toEqual([18, 19]);
});
