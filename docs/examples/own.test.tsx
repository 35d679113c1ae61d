import { verifyReplay } from '@minofall/engine/replay';
import { Tetris } from '@minofall/react';
import { fireEvent, render, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { ONE_ROW, settle, tap, wait } from '../../packages/react/src/testing/mount';
import { Branded } from './blocks';
import { Stages } from './restart';
import { Arcade } from './score-source';
import { OwnStart, Shop, WithTerms } from './screens';

const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const level = () => document.querySelector('[data-stat=level]').textContent;

/** Plays the example's game on a board where one drop scores, and ends it. */
async function scoreIn(Example) {
  render(<Tetris {...Example().props} {...ONE_ROW} autoFocus autoStart />);
  await settle();
  tap('Space', 'KeyP');
  click('End game');
  await settle();
  wait(1000);
}

it('shows a coupon, which asks for a name', async () => {
  await scoreIn(Shop);
  screen.getByText('Your code is BLOCKS-1.');
  fireEvent.change(document.activeElement, { target: { value: 'Ada' } });
  tap('Enter');
  expect(localStorage['minofall.scores']).toContain('"Ada"');
  expect(document.activeElement.textContent).toBe('Once more');
});

it('adds to the built-in start screen', () => {
  render(<WithTerms />);
  expect(screen.getByRole('group', { name: 'Shop' }).textContent).toContain(
    'One prize a day.Start',
  );
});

it('starts the game that was chosen on a start screen of its own', () => {
  render(<OwnStart />);
  screen.getByText('Space drops a piece.');
  fireEvent.change(screen.getByRole('combobox', { name: 'Speed' }), { target: { value: '7' } });
  click('Play');
  expect([screen.getByRole('application').dataset.status, level()]).toEqual(['playing', '7']);
});

it('draws a logo on each block', () => {
  render(<Branded />);
  click('Start');
  expect(document.querySelectorAll('image')).toHaveLength(8);
});

it('restarts with the props that the same handler has set', () => {
  render(<Stages />);
  click('Start');
  click('Faster');
  expect(level()).toBe('2');
});

it.each([
  [200, undefined],
  [422, 'No such game.'],
  [503, 'Your score has not been sent yet.Try again'],
])('sends a score to a server that answers %i', async (status, alert) => {
  const entries = [];
  vi.stubGlobal('fetch', async (_, { body } = {}) => {
    if (body) entries.push(JSON.parse(body));
    return { ok: status === 200, status, json: async () => [], text: async () => 'No such game.' };
  });
  await scoreIn(Arcade);
  tap('Enter');
  await settle();
  expect(entries.map(({ replay }) => verifyReplay(replay).score)).toEqual([1]);
  expect(screen.queryByRole('alert')?.textContent).toBe(alert);
});
