import { createGame } from '@minofall/engine';
import { encodeReplay, openReplay } from '@minofall/engine/replay';
import { expect, test } from 'vitest';
import { doubling, narrow, small } from './custom-rules';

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

test('narrow has no hold, and reaches level 2 after four rows', () => {
  const game = dropAll(narrow, Array(4).fill('##..##'), ['O', 'O']);
  expect(game.getState()).toMatchObject({ lines: 4, level: 2, canHold: false });
});

test('small plays its own pieces, and its replays need nothing more', () => {
  const game = dropAll(small, ['##..##'], ['bar']);
  expect(openReplay(encodeReplay(game))).toMatchObject({ ok: true, lines: 1 });
});
