import { openReplay, verifyReplay } from '@minofall/engine/replay';
import { Tetris } from '@minofall/react';
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { createRef } from 'react';
import { expect, it, vi } from 'vitest';
import { AmendedScreens } from '../../apps/recipes/own/AmendedScreens';
import { CouponGame } from '../../apps/recipes/own/CouponGame';
import { Game as ReadmeGame } from '../../e2e/package/readme/Branded';
import { CHALLENGE } from '../../examples/nextjs/lib/challenge';
import { ONE_ROW, settle, tap, wait } from '../../packages/react/src/testing/mount';
import { Branded } from './blocks';
import { Contest } from './contest';
import { Stages } from './restart';
import { Arcade } from './score-source';
import { OwnStart, Shop, WithExtras, WithRecord, WithTerms } from './screens';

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

it('adds a link to the result', async () => {
  await scoreIn(WithExtras);
  screen.getByRole('link', { name: 'See the prizes' });
});

it('celebrates a record, and not a first game', async () => {
  const isCelebrated = async (speed) => {
    await scoreIn(() => <Tetris {...WithRecord().props} speed={speed} />);
    const found = !!screen.queryByText('A new record');
    cleanup();
    return found;
  };
  expect([await isCelebrated(1), await isCelebrated(2)]).toEqual([false, true]);
});

const PRIZES = [
  ['the README', ReadmeGame, /SAVE/],
  ['the page on screens', Shop, /BLOCKS-/],
];

it.each(PRIZES)('gives the prize in %s to a player', async (_, Example, prize) => {
  await scoreIn(Example);
  expect(screen.getByText(prize).textContent).toMatch(/\D1\b/);
});

it.each(PRIZES)('gives the prize in %s to no bot', async (_, Example, prize) => {
  const onGameOver = vi.fn();
  render(<Tetris {...Example().props} {...ONE_ROW} onGameOver={onGameOver} autoFocus autoStart />);
  await settle();
  // The first press only warns that the game will not be ranked.
  tap('KeyB');
  wait(500);
  tap('KeyB');
  await settle();
  wait(10_000);
  tap('KeyP');
  click('End game');
  expect(onGameOver.mock.calls[0][0].lines).toBeGreaterThan(0);
  screen.getByText('Clear a row without help to win a code.');
  expect(screen.queryByText(prize)).toBeNull();
});

it.each([ReadmeGame, Shop, WithTerms, CouponGame, AmendedScreens])(
  'plays for a prize at full speed, whatever the player has set in another game (%#)',
  async (Example) => {
    localStorage['minofall.settings'] = JSON.stringify({ version: 1, pace: 0.5, gravity: false });
    const ref = createRef();
    const onGameOver = vi.fn();
    render(<Tetris {...Example({}).props} ref={ref} onGameOver={onGameOver} autoStart />);
    await settle();
    act(() => ref.current.end());
    expect(onGameOver.mock.calls[0][0].game.settings).toMatchObject({ pace: 1, gravity: true });
  },
);

it('plays a contest with the seed from the server, and sends the game without a name', async () => {
  const entries = [];
  vi.stubGlobal('fetch', async (url, { body }) => {
    if (!body) return Response.json(url === '/api/seeds' ? 'fresh' : []);
    entries.push(JSON.parse(body));
    return new Response(null, { status: 204 });
  });
  render(<Contest />);
  click('Start');
  await settle();
  wait(4000);
  screen.getByRole('application').focus();
  tap('Space', 'KeyP');
  click('End game');
  await settle();
  expect(entries).toMatchObject([{ seed: 'fresh', name: '' }]);
  expect(verifyReplay(entries[0].replay, { expect: { ...CHALLENGE, seed: 'fresh' } }).ok).toBe(
    true,
  );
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
  [204, undefined],
  [422, 'No such game.'],
  [503, 'Your score has not been sent yet.Try again'],
])('sends a score to a server that answers %i', async (status, alert) => {
  const entries = [];
  vi.stubGlobal('fetch', async (_, { body } = {}) => {
    if (!body) return Response.json([]);
    entries.push(JSON.parse(body));
    return new Response(status === 422 ? 'No such game.' : null, { status });
  });
  await scoreIn(() => Arcade({ account: 'ada' }));
  tap('Enter');
  await settle();
  expect(entries.map(({ replay }) => openReplay(replay).score)).toEqual([1]);
  expect(screen.queryByRole('alert')?.textContent).toBe(alert);
});
