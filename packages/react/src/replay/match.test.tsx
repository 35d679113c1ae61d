import { createGame } from '@minofall/engine';
import { createBot, createPilot } from '@minofall/engine/bot';
import { createMatch, encodeMatch } from '@minofall/engine/match';
import { encodeReplay } from '@minofall/engine/replay';
import { TetrisReplay } from '@minofall/react';
import { fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, it } from 'vitest';
import { settle, wait } from '../testing/mount';

const match = createMatch({ seed: 1, record: true, pace: 4 });
createPilot(match.games[1], { bot: createBot(), piecesPerSecond: 3 }).advance(100_000);
const text = encodeMatch(match);

const scores = () =>
  [...document.querySelectorAll('[data-stat="score"]')].map(({ textContent }) => textContent);
const finalScores = match.games.map((game) => game.getState().score.toLocaleString('en'));

async function show(replay) {
  const view = render(<TetrisReplay replay={replay} autoPlay />, { wrapper: StrictMode });
  await settle();
  return view;
}

it('plays both boards of a match to the end, and names the winner', async () => {
  await show(text);
  expect(screen.queryByText('Winner')).toBeNull();
  wait(match.games[0].getTime() + 100);
  expect(scores()).toEqual(finalScores);
  expect(screen.getByText('Winner').parentElement.textContent).toBe('BotWinner');
  expect(document.querySelector('[data-side="0"] [data-garbage]')).not.toBeNull();
});

it('seeks both boards together', async () => {
  await show(text);
  const bar = screen.getByRole('slider');
  fireEvent.change(bar, { target: { value: bar.max } });
  expect(scores()).toEqual(finalScores);
  fireEvent.change(bar, { target: { value: 0 } });
  expect(scores()).toEqual(['0', '0']);
});

it('goes from a match to a game, and says what is wrong with a damaged match', async () => {
  const view = await show(text);
  view.rerender(<TetrisReplay replay={encodeReplay(createGame({ record: true }))} />);
  expect(scores()).toEqual(['0']);
  view.rerender(<TetrisReplay replay={text.slice(0, -9)} />);
  expect(screen.getByRole('alert').textContent).toMatch(/The match is cut off/);
});
