import { createGame } from '@minofall/engine';
import { encodeReplay } from '@minofall/engine/replay';
import { render, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { settle } from '../../packages/react/src/testing/mount';
import { botAgainstNobody, winnerOf } from './match';
import { Duel, Friends, Race } from './versus';

const race = createGame({ board: ['###....###'], queue: ['I'], goal: { lines: 1 }, record: true });
race.dispatch('hardDrop');
const replay = encodeReplay(race);

it.each([
  ['Skilled', Duel],
  ['Hard', Friends],
  ['Clear 1 row', Race],
])('the start screen shows %s', async (text, Example) => {
  render(<Example replay={replay} />);
  await settle();
  expect(within(document.querySelector('[data-screen=start]')).getByText(text)).toBeDefined();
});

it('a server finds the winner of the match that it asked for', () => {
  const text = botAgainstNobody('final');
  expect(winnerOf(text, 'final')).toBe(1);
  expect(() => winnerOf(text, 'semi-final')).toThrow(/another game/);
});
