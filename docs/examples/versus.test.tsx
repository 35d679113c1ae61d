import { createGame, modernRules } from '@minofall/engine';
import { createPilot } from '@minofall/engine/bot';
import { createMatch, encodeMatch } from '@minofall/engine/match';
import { encodeReplay } from '@minofall/engine/replay';
import { render, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { settle } from '../../packages/react/src/testing/mount';
import { winnerOf } from './match';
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
  const match = createMatch({ rules: modernRules(), seed: 'final', record: true });
  const pilot = createPilot(match.games[1], { piecesPerSecond: 2 });
  while (match.getState().status !== 'over') pilot.advance(100);
  const text = encodeMatch(match);
  expect(winnerOf(text, 'final')).toBe(1);
  expect(() => winnerOf(text, 'semi-final')).toThrow(/another game/);
});
