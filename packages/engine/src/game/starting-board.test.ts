import { expect, test } from 'vitest';
import { classicRules, createGame, modernRules } from '../index';
import { loadGame, saveGame } from '../replay/index';
import { accepted } from '../replay/testing/texts';
import { act } from './testing/probes';

const bottomOf = (game) => game.getState().board.at(-1);

test('a cell has the colour of its digit, or the name and colour of its piece', () => {
  const game = createGame({ rules: modernRules(), board: ['#9T.......'], queue: ['T'] });
  expect(bottomOf(game).slice(0, 4)).toEqual([
    { id: 0, name: '', color: 0 },
    { id: 0, name: '', color: 9 },
    { id: 0, name: 'T', color: game.getState().piece.color },
    null,
  ]);
  expect(accepted(loadGame(saveGame(game))).game.getState()).toEqual(game.getState());
});

test('a piece that is named by a digit goes before the colour', () => {
  const rules = classicRules({ pieces: { 7: ['o'] }, width: 4 });
  expect(bottomOf(createGame({ rules, board: ['7...'] }))[0]).toEqual({
    id: 0,
    name: '7',
    color: 1,
  });
});

test('coloured cells can be dug', () => {
  const game = createGame({ board: ['123....ZSL'], queue: ['I'], goal: { dig: true } });
  expect(act(game, 'hardDrop').getState().outcome).toBe('won');
});

test.each(['0.........', 'Q.........', 't.........', '🐢........'])('%s is refused', (row) => {
  expect(() => createGame({ board: [row] })).toThrow('board[0] must be 10 characters');
});
