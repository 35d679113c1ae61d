import { expect, test } from 'vitest';
import { createGame, modernRules } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame } from '../replay/index';
import { accepted } from '../replay/testing/texts';

const stack = (rows, row = '.#########') => Array(rows).fill(row);
const drop = (game) => game.dispatch('hardDrop');
const end = (game) => game.end();

test.each([
  ['blockOut', 'at the start', { board: stack(20) }, () => {}],
  ['blockOut', 'after a lock', { board: stack(17), queue: ['O', 'O'] }, drop],
  ['lockOut', 'above the top', { rules: modernRules(), board: stack(20), queue: ['O'] }, drop],
  ['ended', 'on an empty board', {}, end],
  [
    'ended',
    'where another piece had no room',
    { board: stack(20, '...#..#...'), queue: ['O'] },
    end,
  ],
])(
  'a game keeps the outcome %s, %s, through a save and a replay',
  (outcome, _, options, finish) => {
    const game = createGame({ ...options, seed: 1, record: true });
    finish(game);
    const loaded = accepted(loadGame(saveGame(game))).game;
    const { player } = accepted(openReplay(encodeReplay(game)));
    for (const each of [game, loaded, player]) expect(each.getState().outcome).toBe(outcome);
    expect(saveGame(game)).toMatch(/^MFS1-/);
  },
);

test('a game has no outcome until it is over', () => {
  const game = createGame();
  game.pause();
  expect(game.getState().outcome).toBeNull();
});
