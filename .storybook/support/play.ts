import { toText } from '@minofall/engine';
import { expect, userEvent, waitFor } from 'storybook/test';
import { latest } from './game-meta';

/** The element that matches, once there is one. */
export function find(container: HTMLElement, selector: string): Promise<HTMLElement> {
  return waitFor(() => {
    const element = container.querySelector<HTMLElement>(selector);
    if (!element) throw new Error(`Nothing matches ${selector}.`);
    return element;
  });
}

/** The game's element, once it has this status. */
export function findGame(container: HTMLElement, status: string): Promise<HTMLElement> {
  return find(container, `[data-minofall][data-status="${status}"]`);
}

/** Focuses the game in play and types keys, given as `KeyboardEvent.code` values. */
export async function press(container: HTMLElement, ...codes: string[]): Promise<void> {
  const game = await findGame(container, 'playing');
  game.focus({ preventScroll: true });
  await userEvent.keyboard(codes.map((code) => `[${code}]`).join(''));
}

/** Hits Space until `check` passes. The key does nothing for a moment after each lock. */
export function dropUntil(container: HTMLElement, check: () => unknown): Promise<void> {
  return waitFor(async () => {
    await press(container, 'Space');
    await check();
  });
}

export async function expectStat(
  container: HTMLElement,
  stat: string,
  value: number,
): Promise<void> {
  const shown = await find(container, `[data-stat="${stat}"]`);
  await waitFor(() => expect(shown.textContent).toBe(value.toLocaleString('en')));
}

/** Compares the bottom rows of the latest game: `#` is a locked cell. */
export async function expectBottom(...rows: string[]): Promise<void> {
  await expect(toText(latest.game.getState()).split('\n').slice(-rows.length)).toEqual(rows);
}

/** Waits until a piece has locked without a key being pressed. */
export function findLockedPiece(container: HTMLElement): Promise<HTMLElement> {
  return find(container, '.minofall-stack [data-color]:not([data-color="0"])');
}
