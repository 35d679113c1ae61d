import { expect, test } from 'vitest';
import { CHECKSUM_START } from '../formats/checksum';
import { unseal } from '../formats/envelope';
import { seal } from '../formats/seal';
import { createGame, modernRules } from '../index';
import { encodeReplay, loadGame, openReplay, saveGame } from '../replay/index';
import { accepted } from '../replay/testing/texts';

const stack = (rows, row = '.#########') => Array(rows).fill(row);
const drop = (game) => game.dispatch('hardDrop');
const end = (game) => game.end();

function inFormat1(save, outcome) {
  const data = { ...unseal('save', save).data, record: false, codes: undefined, outcome };
  return seal('save', 1, data, { text: '', checksum: CHECKSUM_START });
}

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
    // Format 1 has an outcome only where the board suggests another.
    const note = options.board?.[0] === '...#..#...' ? outcome : undefined;
    const stored = inFormat1(saveGame(game), note);
    expect(accepted(loadGame(stored)).game.getState().outcome).toBe(outcome);
  },
);

test('a game has no outcome until it is over', () => {
  const game = createGame();
  game.pause();
  expect(game.getState().outcome).toBeNull();
});
