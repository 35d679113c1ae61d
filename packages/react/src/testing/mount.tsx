import { toText } from '@minofall/engine';
import { Tetris } from '@minofall/react';
import { act, cleanup, fireEvent, render, within } from '@testing-library/react';
import { Activity, createRef, StrictMode } from 'react';
import { afterEach, beforeEach, vi } from 'vitest';

Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });

beforeEach(() => {
  vi.useFakeTimers({ now: new Date('2026-03-14T12:00:00Z') });
});

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  // This comes after them, since a spy on a timer puts the fake one back.
  vi.useRealTimers();
  localStorage.clear();
});

/** Waits for the code that a game loads on demand. */
export const settle = () => act(() => vi.dynamicImportSettled());

export const wait = (ms) => act(() => void vi.advanceTimersByTime(ms));

/** Like `wait`, but promises settle between the timers. */
export const pass = (ms) => act(() => vi.advanceTimersByTimeAsync(ms));

export function memoryStorage(items = {}) {
  return {
    items,
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      items[key] = value;
    },
  };
}

export function keyDown(code, init = {}) {
  return fireEvent.keyDown(document.activeElement, { code, key: code, ...init });
}

export function keyUp(code) {
  fireEvent.keyUp(document.activeElement, { code, key: code });
}

export function tap(...codes) {
  for (const code of codes) {
    keyDown(code);
    keyUp(code);
  }
}

/** Holds each key for as long as a person does. */
export function press(...codes) {
  for (const code of codes) {
    keyDown(code);
    wait(80);
    keyUp(code);
    wait(80);
  }
}

/** One hard drop clears a row, for 1 point at speed 1. */
export const ONE_ROW = { seed: 1, board: ['###....###'], queue: ['I', 'T'] };

/**
 * Mounts a game under StrictMode, with the keyboard in it unless `autoFocus` is false. `update`
 * takes props, and `isHidden` for the `<Activity>` around the game.
 */
export async function mount(props = {}, Component = Tetris) {
  const ref = createRef();
  const element = ({ isHidden, ...changes } = {}) => (
    <StrictMode>
      <Activity mode={isHidden ? 'hidden' : 'visible'}>
        <Component ref={ref} autoFocus {...props} {...changes} />
      </Activity>
    </StrictMode>
  );
  const view = render(element());
  await settle();
  const root = view.container.querySelector('[data-minofall]');
  const handle = ref.current;
  return {
    ...within(root),
    root,
    handle,
    unmount: view.unmount,
    update: (changes) => view.rerender(element(changes)),
    state: handle.getState,
    status: () => root.dataset.status,
    picture: () => toText(handle.getState()),
    spoken: () => within(root).getByRole('status').textContent,
    click: (name) => fireEvent.click(within(root).getByRole('button', { name })),
  };
}
