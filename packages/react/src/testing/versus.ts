import { TetrisVersus } from '@minofall/react';
import { act, within } from '@testing-library/react';
import { mount, settle, tap, wait } from './mount';

/** Each I that is stood in the last column clears four rows. */
export const WELL = {
  rules: 'modern',
  seed: 1,
  board: ['#.........', ...Array(8).fill('#########.')],
  queue: ['I', 'I', 'O', 'O'],
};

const KEYS = [
  { turn: 'KeyW', right: 'KeyD', drop: 'Space' },
  { turn: 'ArrowUp', right: 'ArrowRight', drop: 'Enter' },
];

/** Plays the usual keys of one of two people. */
export function clearFour(side) {
  const { turn, right, drop } = KEYS[side];
  wait(150);
  tap(turn, right, right, right, right, drop);
}

export async function topOut(game) {
  act(() => {
    while (game.state().status === 'playing') game.handle.dispatch('hardDrop');
  });
  await settle();
}

/** The player reaches a goal of four rows on the board `WELL`, with the keys of a game against the bot. */
export async function winRound() {
  wait(150);
  tap('ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Space');
  await settle();
}

export async function mountVersus(props = {}) {
  const view = await mount({ autoStart: true, countdown: false, ...props }, TetrisVersus);
  const sideOf = (side) => view.root.querySelector(`.minofall-side[data-side="${side}"]`);
  return {
    ...view,
    sideOf,
    /** Changes whenever the board does. */
    drawing: (side) => sideOf(side).querySelector('.minofall-board').innerHTML,
    meter: (side) => ({ ...within(sideOf(side)).getByRole('meter').dataset }),
    stat: (side, name) => sideOf(side).querySelector(`[data-stat="${name}"]`).textContent,
  };
}
