import { createGame, modernRules } from '@minofall/engine';
import { reviewGame } from '@minofall/engine/coach';
import { createMatch, encodeMatch } from '@minofall/engine/match';
import { encodeReplay } from '@minofall/engine/replay';
import { zenRules } from '@minofall/engine/variants';
import { TetrisReplay } from '@minofall/react';
import { polish } from '@minofall/react/languages';
import { render, screen, within } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, it, vi } from 'vitest';
import { plugIn } from '../../testing/gamepad';
import { press, settle, tap, wait } from '../../testing/mount';
import { button, COUNTDOWN_MS, choose, retryRoot, retryScore, reviewed } from '../../testing/retry';

const { network } = await vi.hoisted(() => import('../../testing/network'));

/** Drops each piece where it enters, one a second. */
function dropPieces(game, clock = game) {
  for (let piece = 0; piece < 6; piece++) {
    clock.advance(1000);
    game.dispatch('hardDrop');
  }
}

function record(rules) {
  const game = createGame({ rules, seed: 1, record: true });
  dropPieces(game);
  return encodeReplay(game);
}

const REPLAY = record(modernRules());
const scoreAtWorst = (text, options) => reviewGame(text, options).mistakes[0].state.score;
const position = () => screen.getByRole('slider', { name: 'Position' }).value;

async function show(props = {}) {
  const element = (changes) => <TetrisReplay replay={REPLAY} {...props} {...changes} />;
  const view = render(element({}), { wrapper: StrictMode });
  await settle();
  return (changes) => view.rerender(element(changes));
}

async function startRetry() {
  await choose('Review');
  await reviewed();
  await choose('Try from here');
}

it('pauses for a review, and Esc goes back to the same place and button', async () => {
  await show({ autoPlay: true });
  wait(2100);
  await choose('Review');
  await reviewed();
  expect(document.activeElement.closest('[data-screen="review"]')).not.toBeNull();
  wait(2000);
  tap('Escape');
  expect(position()).toBe('2');
  expect(document.activeElement).toBe(button('Review'));
  expect(button('Play')).toBeDefined();
});

it('plays on from the worst piece after a countdown, as often as the player likes', async () => {
  await show();
  await startRetry();
  const atWorst = scoreAtWorst(REPLAY);
  expect(document.activeElement).toBe(retryRoot());
  press('Space');
  expect([retryRoot().dataset.countdown, retryScore()]).toEqual(['3', atWorst]);
  wait(COUNTDOWN_MS);
  press('Space');
  expect(retryScore()).toBeGreaterThan(atWorst);
  while (retryRoot().dataset.status === 'playing') press('Space');
  expect(document.activeElement).toBe(button('Try again'));
  await choose('Try again');
  expect([retryRoot().dataset.countdown, retryScore()]).toEqual(['3', atWorst]);
  expect(Object.keys(localStorage)).toEqual([]);
});

it('gives a retry a gamepad, and the looks and the box of the replay', async () => {
  const update = await show({ id: 'film', className: 'wide', style: { height: 300 } });
  await startRetry();
  const pad = await plugIn();
  wait(COUNTDOWN_MS);
  pad.hold('start');
  update({ language: polish, theme: 'terminal' });
  expect(within(retryRoot()).getByRole('button', { name: 'Wróć do analizy' })).toBeDefined();
  expect([...document.querySelectorAll('#film')]).toEqual([retryRoot()]);
  expect(retryRoot().matches('.wide[data-minofall-theme="terminal"]')).toBe(true);
  expect(retryRoot().style.height).toBe('300px');
});

it('says that the code of a retry has not loaded, and tries again', async () => {
  await show();
  await choose('Review');
  await reviewed();
  await network.set('offline');
  await choose('Try from here');
  expect(screen.getByRole('alert').textContent).toContain('The game could not be loaded.');
  await network.set('online');
  await choose('Try again');
  expect(document.activeElement).toBe(retryRoot());
  tap('KeyP');
  await choose('Back to the review');
  expect(document.activeElement.closest('[data-screen="review"]')).not.toBeNull();
});

it('closes the review and the retry for another replay', async () => {
  const update = await show();
  await startRetry();
  update({ replay: record(modernRules({ level: 2 })) });
  await settle();
  expect([retryRoot(), document.querySelector('[data-screen]')]).toEqual([null, null]);
  expect(document.activeElement).toBe(screen.getByRole('group', { name: 'Replay' }));
});

it("reviews a game with rules of the host's own", async () => {
  const rules = zenRules();
  const replay = record(rules);
  await show({ replay, rules: [rules] });
  await startRetry();
  expect(retryScore()).toBe(scoreAtWorst(replay, { rules }));
});

it('asks whose side of a match to review', async () => {
  const match = createMatch({ rules: modernRules(), seed: 1, record: true });
  dropPieces(match.games[1], match);
  const replay = encodeMatch(match);
  await show({ replay });
  await choose('Review');
  expect(screen.getByRole('group', { name: 'Whose game?' })).toBeDefined();
  expect(document.activeElement).toBe(button('Player 1'));
  await choose('Player 2');
  await reviewed();
  await choose('Try from here');
  expect(retryScore()).toBe(scoreAtWorst(replay, { side: 1 }));
});

it("shows the host's lesson", async () => {
  await show({
    lessons: { [reviewGame(REPLAY).mistakes[0].reason.type]: <a href="#1">Lesson</a> },
  });
  await choose('Review');
  await reviewed();
  expect(screen.getByRole('link', { name: 'Lesson' })).toBeDefined();
});

it('has no review with coach={false}', async () => {
  await show({ coach: false, autoPlay: true });
  wait(7000);
  expect(button('Watch again')).toBeDefined();
  expect(screen.queryByRole('button', { name: 'Review' })).toBeNull();
});
