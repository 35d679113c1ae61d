import { createGame } from '@minofall/engine';
import { encodeReplay } from '@minofall/engine/replay';
import { act } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { settle, tap, wait } from '../../testing/mount';
import { mountVersus } from '../../testing/versus';

function recordRace() {
  const game = createGame({ seed: 1, limit: { time: 60_000 }, record: true });
  game.advance(60_000);
  return encodeReplay(game);
}

/** Returns the function that scrolls the game on or off the screen. */
function stubScrolling() {
  const callbacks = new Set();
  vi.stubGlobal(
    'IntersectionObserver',
    class {
      constructor(callback) {
        this.observe = () => callbacks.add(callback);
        this.disconnect = () => callbacks.delete(callback);
      }
    },
  );
  return (isIntersecting) =>
    act(() => {
      for (const callback of callbacks) callback([{ isIntersecting }]);
    });
}

/** The fake clock counts a requested frame as a timer. */
function expectRunning() {
  wait(2000);
  expect(vi.getTimerCount()).toBeGreaterThan(0);
}

/** It waits first, since an announcement for screen readers takes a moment. */
function expectAtRest() {
  wait(2000);
  expect(vi.getTimerCount()).toBe(0);
}

describe.each([
  ['the bot', 'bot'],
  ['a person', 'human'],
  ['a recording', { replay: recordRace() }],
])('against %s, there is no timer and no request for a frame', (_, opponent) => {
  it('on the start screen', async () => {
    const game = await mountVersus({ opponent, autoStart: false });
    expectAtRest();
    game.click('Start');
    expectRunning();
    act(() => game.handle.quit());
    expectAtRest();
  });

  it.each([false, true])('in a pause, with countdown=%s', async (countdown) => {
    const game = await mountVersus({ opponent, countdown });
    wait(500);
    tap('KeyP');
    expect(game.status()).toBe('paused');
    expectAtRest();
    tap('KeyP');
    expectRunning();
  });

  it('once the round is over', async () => {
    const game = await mountVersus({ opponent });
    expectRunning();
    act(() => {
      while (game.state().status === 'playing') game.handle.dispatch('hardDrop');
    });
    await settle();
    expect(game.status()).toBe('over');
    expectAtRest();
  });

  it.each([false, true])('off screen, with autoFocus=%s', async (autoFocus) => {
    const setOnScreen = stubScrolling();
    await mountVersus({ opponent, autoFocus });
    expectRunning();
    setOnScreen(false);
    expectAtRest();
  });
});
