import { expect, test } from 'vitest';
import { classicRules, createGame } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame } from '../replay/index';
import { accepted, codeOf, forge } from '../replay/testing/texts';
import { encodeBase64 } from './base64';
import { attempt } from './errors';
import { decodeJson } from './json';

test.each([
  ['nested lists', '['.repeat(200_001)],
  ['nested objects', '{"":'.repeat(100_001)],
  ['empty lists', `[${'[],'.repeat(200_000)}[]]`],
  ['fields', `{${'"a":0,'.repeat(200_000)}"a":0}`],
  ['numbers', `[${'0,'.repeat(500_001)}0]`],
  ['lists after a string that ends in a backslash', `["\\\\",${'['.repeat(200_000)}`],
])('too many %s are refused before they are parsed', (_, json) => {
  expect(codeOf(attempt(() => decodeJson(encodeBase64(json))))).toBe('tooLarge');
});

test('a long list of codes is refused', () => {
  const replay = encodeReplay(createGame({ limit: { pieces: 1 }, record: true }));
  const codes = (count) => Array(count).fill({ type: 'action', action: 'left' });
  expect(codeOf(openReplay(forge(replay, { codes: codes(60_000) })))).toBe('invalid');
  expect(codeOf(openReplay(forge(replay, { codes: codes(70_000) })))).toBe('tooLarge');
});

test('a long queue is read, and a long seed whatever it holds', () => {
  const options = { seed: '[{:,"\\~?'.repeat(100_000), queue: Array(400_000).fill('T') };
  const { seed, queue } = accepted(
    openReplay(encodeReplay(createGame({ ...options, record: true }))),
  );
  expect(seed === options.seed).toBe(true);
  expect(queue).toHaveLength(400_000);
});

test('the save with the most pieces on its board is read', () => {
  const rules = classicRules({ pieces: { dot: ['#'] }, width: 30, height: 100 });
  const game = createGame({ rules, seed: 1 });
  for (let piece = 0; piece < 29 * 98; piece++) {
    const offset = (piece % 29) - 14;
    for (let step = 0; step < Math.abs(offset); step++)
      game.dispatch(offset < 0 ? 'left' : 'right');
    game.dispatch('hardDrop');
  }
  expect(game.getState().board.flat().filter(Boolean)).toHaveLength(29 * 98);
  expect(accepted(loadGame(saveGame(game))).game.getState()).toEqual(game.getState());
});
