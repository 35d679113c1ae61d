import { expect, test } from 'vitest';
import { unseal } from '../formats/envelope';
import { createGame, modernRules } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame } from './index';
import { accepted, codeOf, forge, sampleGame } from './testing/texts';

const reload = (game) => accepted(loadGame(saveGame(game))).game;

test('saving leaves the keys of the running game down, and those of the loaded game up', () => {
  const game = createGame({ queue: ['O'], record: true });
  game.press('left');
  const loaded = reload(game);
  for (const each of [game, loaded]) each.advance(900);
  expect([game.getState().piece.x, loaded.getState().piece.x]).toEqual([0, 3]);
  for (const each of [game, loaded]) expect(codeOf(openReplay(encodeReplay(each)))).toBe('ok');
});

test('a T-spin survives a save between the turn and the lock', () => {
  const board = ['...#......', '###...####', '####.#####'];
  const game = createGame({ rules: modernRules(), board, queue: ['T'] });
  game.dispatch('rotateCw');
  for (let row = 0; row < 20; row++) game.dispatch('softDrop');
  game.dispatch('rotateCw');
  const loaded = reload(game);
  const events = [];
  loaded.onEvent((event) => events.push(event));
  loaded.advance(500);
  expect(events[0]).toMatchObject({ type: 'lock', feats: ['tSpin'], points: 1200 });
});

test('a loaded state is frozen, and the cells of one piece share a block', () => {
  const game = createGame({ queue: ['O'] });
  game.dispatch('hardDrop');
  const row = reload(game).getState().board[19];
  expect(row[4]).toBe(row[5]);
  expect([row, row[4]].every(Object.isFrozen)).toBe(true);
});

const save = saveGame(sampleGame());
const { data } = unseal('save', save);
const row = (id) => Array(10).fill(id);

test.each([
  ['level', { level: 0 }],
  ['level', { level: 999 }],
  ['score', { score: -5 }],
  ['lines', { lines: 1e12, level: 20 }],
  ['status', { status: 'won' }],
  ['falling', { status: 'over', outcome: 'ended' }],
  ['falling', { falling: null }],
  ['falling', { falling: data.hold }],
  ['place', { place: [-5, 0, 0] }],
  ['place', { place: [3, 19, 0] }],
  ['place', { place: [3, -1e9, 0] }],
  ['place', { place: [3, 0, 4] }],
  ['stack', { stack: Array(100).fill(row(-1)) }],
  ['stack', { stack: [[0]] }],
  ['stack', { stack: [[-1, ...row(data.falling).slice(1)]] }],
  ['stack', { stack: [[data.blocks[0][0], ...row(0).slice(1)]] }],
  ['blocks', { blocks: [[1, 7, 1]] }],
  ['blocks', { blocks: [...data.blocks, data.blocks[0]] }],
  ['next', { next: [] }],
  ['next', { next: data.next.toReversed() }],
  ['bag', { bag: [...data.bag, 0] }],
  ['dealt', { dealt: [1] }],
  ['timers', { timers: [-1, 0, 0] }],
  ['timers', { timers: [0, 600_000, 0] }],
  ['timeFraction', { timeFraction: 1e15 }],
  ['resetsLeft', { resetsLeft: 1e9 }],
  ['lowestRow', { lowestRow: -50 }],
  ['combo', { combo: 1e6 }],
  ['previewOn', { previewOn: false }],
  ['inputs', { record: false }],
])('a save with a true checksum and an impossible %s is refused (%#)', (field, changes) => {
  expect(loadGame(forge(save, changes)).error).toEqual({
    code: 'invalid',
    message: expect.stringContaining(`"${field}"`),
  });
});

test('a save with a raised score loads, but its replay does not verify', () => {
  const { game } = accepted(loadGame(forge(save, { score: 999_999 })));
  expect(codeOf(openReplay(encodeReplay(game)))).toBe('mismatch');
});
