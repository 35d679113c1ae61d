import { modernRules } from '@minofall/engine';
import { retroRules } from '@minofall/engine/variants';
import { act, fireEvent } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { keyDown, mount, ONE_ROW, settle, tap, wait } from '../../testing/mount';

const watch = (props) => mount({ seed: 5, mode: 'auto', autoStart: true, ...props });

function collect(game, selector, read, ms) {
  const seen = new Set();
  for (let time = 0; time < ms; time += 50) {
    wait(50);
    for (const element of game.root.querySelectorAll(selector)) seen.add(read(element));
  }
  return [...seen];
}

it('clears rows by itself', async () => {
  const game = await watch({ pieces: 'hard' });
  wait(40_000);
  expect(game.status()).toBe('playing');
  expect(game.state().lines).toBeGreaterThan(3);
});

it('is a choice on the start screen, and a key takes over and hands back', async () => {
  const game = await mount({ seed: 5 });
  fireEvent.click(game.getByRole('radio', { name: 'Auto' }));
  game.click('Start');
  await settle();
  wait(5000);
  tap('KeyB');
  const { id } = game.state().piece;
  expect(id).toBeGreaterThan(1);
  wait(5000);
  expect([game.root.dataset.mode, game.state().piece.id]).toEqual(['manual', id]);
  tap('KeyB');
  await settle();
  wait(5000);
  expect(game.state().piece.id).toBeGreaterThan(id);
});

it('keeps a game that it touched out of the high scores', async () => {
  const onGameOver = vi.fn();
  const game = await watch({ ...ONE_ROW, onGameOver });
  wait(3000);
  tap('KeyB');
  act(game.handle.end);
  expect(onGameOver.mock.calls[0][0]).toMatchObject({ score: 1, assisted: true });
  expect(localStorage.length).toBe(0);
});

it('outlines its target and lights the keys that it presses', async () => {
  const game = await watch();
  wait(100);
  expect(game.root.querySelector('.minofall-target')).not.toBeNull();
  const lit = collect(game, 'li[data-pressed]', (row) => row.dataset.command, 10_000);
  expect(lit).toEqual(expect.arrayContaining(['left', 'right', 'hardDrop']));
});

it.each([
  ['a pause', (game) => act(game.handle.pause)],
  ['a take-over', () => tap('KeyB')],
])('leaves no key lit after %s', async (_, interrupt) => {
  const game = await watch();
  wait(450);
  expect(game.root.querySelector('[data-pressed]')).not.toBeNull();
  interrupt(game);
  expect(game.root.querySelector('[data-pressed]')).toBeNull();
});

it('explains what happens in captions, unless they are off', async () => {
  const puzzle = { speed: 3, board: ['########..', '########..'], queue: ['O'] };
  const read = (game, ms) =>
    collect(game, '.minofall-caption', (caption) => caption.textContent, ms);
  const game = await watch(puzzle);
  const captions = read(game, 30_000);
  expect(captions).toContain('2 rows: 2² × speed 3 = 12');
  expect(captions.join()).toMatch(/turns on.*locks|locks.*turns on/);
  game.update({ captions: false });
  expect(read(game, 3000)).toEqual([]);
});

it('outlines a hint for one piece, where the host offers it', async () => {
  const game = await mount({ rules: modernRules(), autoStart: true });
  const target = () => game.root.querySelector('.minofall-target');
  expect(keyDown('KeyH')).toBe(true);
  game.update({ hint: true });
  await settle();
  tap('KeyH', 'KeyH');
  expect(target()).not.toBeNull();
  tap('Space');
  expect(target()).toBeNull();
  tap('KeyH', 'KeyC');
  expect(target()).toBeNull();
});

describe('attract', () => {
  it('starts by itself and again after game over, silent and without focus', async () => {
    const onStart = vi.fn();
    const game = await mount({ attract: true, autoFocus: false, onStart });
    wait(20_000);
    act(game.handle.end);
    wait(2100);
    await settle();
    expect([game.status(), onStart.mock.calls.length]).toEqual(['playing', 2]);
    expect([document.activeElement, game.spoken()]).toEqual([document.body, '']);
  });

  it('records a game that a person starts after taking over', async () => {
    const onStart = vi.fn();
    const game = await mount({ attract: true, onStart });
    tap('KeyB');
    act(game.handle.restart);
    expect(onStart.mock.calls.map(([started]) => started.settings.record)).toEqual([false, true]);
  });

  it('skips no time when a person hands the game back', async () => {
    const onStart = vi.fn();
    await mount({ attract: true, onStart });
    const [game] = onStart.mock.calls[0];
    wait(100);
    tap('KeyB');
    wait(100);
    const before = game.getTime();
    tap('KeyB');
    await settle();
    wait(100);
    expect(game.getTime() - before).toBeGreaterThan(0);
    expect(game.getTime() - before).toBeLessThan(120);
  });
});

it('shows no target and gives no hint while a delay passes', async () => {
  const props = { rules: retroRules({ level: 9 }), seed: 1, hint: true, autoStart: true };
  const game = await mount({ ...props, mode: 'auto' });
  const target = () => game.root.querySelector('.minofall-target')?.getAttribute('d');
  const waitForDelay = (game) => {
    for (let time = 0; time < 5000 && game.state().piece; time += 20) wait(20);
    expect(game.state().phase).toBe('entryDelay');
  };
  wait(300);
  expect(target()).toBeTruthy();
  waitForDelay(game);
  expect(target()).toBeFalsy();
  game.unmount();

  const played = await mount(props);
  waitForDelay(played);
  tap('KeyH', 'KeyH');
  expect(played.root.querySelector('.minofall-target, .minofall-unranked')).toBeNull();
});
