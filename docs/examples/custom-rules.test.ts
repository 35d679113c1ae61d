import { createGame, deriveRules, modernRules, toText } from '@minofall/engine';
import { encodeReplay, openReplay } from '@minofall/engine/replay';
import { retroRules } from '@minofall/engine/variants';
import { expect, test } from 'vitest';
import { boxedRules, small } from './custom-pieces';
import { doubling } from './custom-rules';
import { clearMost, dealFresh } from './dealers';
import { trioRules, wideTrio } from './define-rules';
import { open } from './read-variants';

function dropAll(rules, board, queue) {
  const game = createGame({ rules, board, queue, record: true });
  for (const _ of queue) game.dispatch('hardDrop');
  return game;
}

test('doubling scores by its own formula at any speed, and its replays need it', () => {
  const game = dropAll(doubling.withOptions({ speed: 3 }), ['####..####', '####..####'], ['O']);
  const replay = encodeReplay(game);
  expect(openReplay(replay, { rules: doubling })).toMatchObject({ ok: true, score: 120 });
  expect(openReplay(replay).error.code).toBe('unknownRules');
});

test('small plays its own pieces, and its replays need nothing more', () => {
  const game = dropAll(small, ['##..##'], ['bar']);
  expect(openReplay(encodeReplay(game))).toMatchObject({ ok: true, lines: 1 });
});

/** The rows that have any cell in them, after the first piece has made these moves. */
function rowsAfter(rules, name, actions) {
  const game = createGame({ rules, queue: [name] });
  for (const action of ['softDrop', 'softDrop', ...actions]) game.dispatch(action);
  return toText(game.getState()).match(/^.*@.*$/gm);
}

test('trio follows its options, and shows its full rows before they go', () => {
  const game = dropAll(wideTrio.withOptions({ level: 2 }), ['###...###'], ['bar']);
  expect(game.getState()).toMatchObject({ score: 20, phase: 'clearDelay', clearingRows: [19] });
  game.advance(150);
  expect(game.getState().phase).toBe('falling');
  expect(() => trioRules({ well: 'deep' })).toThrow(
    'Minofall: well must be one of "narrow", "wide", but got "deep".',
  );
});

test('the boxed pieces kick off the wall, the I only where its own table says', () => {
  const atWall = ['rotateCw', ...Array(6).fill('left')];
  expect(rowsAfter(boxedRules(), 'T', [...atWall, 'rotateCw'])).toEqual([
    '@@@.......',
    '.@........',
  ]);
  expect(rowsAfter(boxedRules(), 'I', [...atWall, 'rotateCcw'])).toEqual(['@@@@......']);
  expect(rowsAfter(boxedRules(), 'I', [...atWall, 'rotateCw'])).toHaveLength(4);
});

test('dealFresh deals no piece twice in four', () => {
  const rules = deriveRules(modernRules(), { id: 'fresh', randomizer: dealFresh });
  for (let seed = 0; seed < 50; seed++) {
    const { piece, next } = createGame({ rules, seed }).getState();
    const names = [piece, ...next].map(({ name }) => name);
    for (const at of [0, 1, 2]) expect(new Set(names.slice(at, at + 4)).size).toBe(4);
  }
});

test('clearMost finds the place that clears two rows', () => {
  const board = ['.########.', '.########.', '#########.', '#########.'];
  const game = createGame({ rules: modernRules(), board, queue: ['I'] });
  clearMost(game);
  expect(game.getState().lines).toBe(2);
});

test('a replay of a variant opens with its rules, whatever its options', () => {
  const replay = encodeReplay(createGame({ rules: retroRules({ level: 9 }), record: true }));
  expect(open(replay)).toMatchObject({ ok: true, rules: 'retro', level: 9 });
  expect(openReplay(replay).error.code).toBe('unknownRules');
});
