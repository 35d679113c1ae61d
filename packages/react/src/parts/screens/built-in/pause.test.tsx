import { createGame } from '@minofall/engine';
import { TetrisVersus } from '@minofall/react';
import { act, fireEvent } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { memoryStorage, mount, ONE_ROW, tap } from '../../../testing/mount';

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

it.each(['End game', 'Restart', 'Menu'])(
  'loses no game to taps in the place of %s',
  async (name) => {
    const game = await paused();
    const button = game.button(name);
    for (let taps = 0; taps < 5; taps++) press(button, 'touch');
    expect([game.status(), game.starts()]).toEqual(['paused', 1]);
  },
);

it.each([
  ['End game', 'End this game?', 'over', 1],
  ['Restart', 'Drop this game and start again?', 'playing', 2],
  ['Menu', 'End this game and leave?', 'ready', 1],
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

it('always asks about Menu, which ranks and reports the game and drops its save', async () => {
  const onGameOver = vi.fn();
  const props = { ...ONE_ROW, storage: memoryStorage(), persistKey: 'game', onGameOver };
  const game = await mount(props);
  game.click('Start');
  tap('Space', 'KeyP');
  game.click('Menu');
  expect(game.status()).toBe('paused');
  game.click('Menu');
  expect(game.status()).toBe('ready');
  expect(onGameOver.mock.calls).toMatchObject([[{ reason: 'ended', score: 1 }]]);
  game.unmount();

  const next = await mount(props);
  expect(next.status()).toBe('ready');
  next.click('High scores');
  next.getByRole('row', { name: /^1 Player 1 / });
});

it.each([
  ['menu={false}', () => ({ menu: false, autoStart: true })],
  ["the host's game", () => ({ game: createGame() })],
])('offers no Menu with %s', async (_, props) => {
  const game = await mount(props());
  act(game.handle.pause);
  game.getByRole('button', { name: 'End game' });
  expect(game.queryByRole('button', { name: 'Menu' })).toBeNull();
});

it('leads to the menu in versus too', async () => {
  const game = await mount({ opponent: 'human', autoStart: true }, TetrisVersus);
  act(game.handle.pause);
  game.click('Menu');
  game.click('Menu');
  expect(game.status()).toBe('ready');
});
