import { fireEvent } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { mount, tap } from '../../../testing/mount';

async function paused() {
  const onStart = vi.fn();
  const game = await mount({ autoStart: true, onStart });
  tap('KeyP');
  const button = (name) => game.getByRole('button', { name });
  return { ...game, button, starts: () => onStart.mock.calls.length };
}

function press(button, pointerType, detail = 1) {
  fireEvent.pointerDown(button, { pointerType });
  fireEvent.click(button, { detail });
}

it.each(['End game', 'Restart'])('loses no game to taps in the place of %s', async (name) => {
  const game = await paused();
  const button = game.button(name);
  for (let taps = 0; taps < 5; taps++) press(button, 'touch');
  expect([game.status(), game.starts()]).toEqual(['paused', 1]);
});

it.each([
  ['End game', 'End this game?', 'over', 1],
  ['Restart', 'Drop this game and start again?', 'playing', 2],
])('asks a finger about %s, and then does it', async (name, question, status, starts) => {
  const game = await paused();
  press(game.button(name), 'touch');
  expect(game.getByRole('alert').textContent).toBe(question);
  press(game.button(name), 'touch');
  expect([game.status(), game.starts()]).toEqual([status, starts]);
});

it('asks about the second half of a double click, and not about a click', async () => {
  const game = await paused();
  press(game.button('End game'), 'mouse', 2);
  game.click('Cancel');
  expect(game.status()).toBe('paused');
  press(game.button('End game'), 'mouse');
  expect(game.status()).toBe('over');
});
