// What a person does with `<TetrisOnline>` in English. Each step takes the component's root.
import { expect, type Locator, type Page } from '@playwright/test';

export const rootOf = (page: Page): Locator => page.locator('.minofall-online');

export const buttonOf = (root: Locator, name: string): Locator =>
  root.getByRole('button', { name, exact: true });

/** `name` is `menu`, `joining`, `room`, `result` or `problem`. */
export const screenOf = (root: Locator, name: string): Locator =>
  root.locator(`[data-screen="${name}"]`);

/** The names in the room's list. */
export const playersOf = (root: Locator): Locator => root.locator('.minofall-players bdi');

export async function giveName(root: Locator, name: string): Promise<void> {
  await root.getByRole('textbox', { name: 'Your name' }).fill(name);
}

/** Returns the room's code. With `wins`, it changes how many a series needs. */
export async function makeRoom(root: Locator, { wins }: { wins?: number } = {}): Promise<string> {
  await buttonOf(root, 'Make a room').click();
  const code = await root.locator('.minofall-code').innerText();
  if (wins) {
    const slider = root.getByRole('slider', { name: 'First to' });
    await slider.fill(`${wins - 1}`);
    await expect(slider).toHaveAttribute('aria-valuetext', `${wins}`);
  }
  return code;
}

export async function joinRoom(root: Locator, code: string, as = 'Join'): Promise<void> {
  await root.getByRole('textbox', { name: 'Room code' }).fill(code);
  await buttonOf(root, as).click();
  await expect(root.locator('[data-screen="menu"], [data-screen="joining"]')).toHaveCount(0);
}

export const watchRoom = (root: Locator, code: string): Promise<void> =>
  joinRoom(root, code, 'Watch');

/** Waits until a round is under way, and its countdown is over. */
export async function inPlay(root: Locator): Promise<void> {
  await expect(
    root.and(root.page().locator('[data-status="playing"]:not([data-countdown])')),
  ).toBeVisible();
}

/** Everyone says that they are ready, and the round begins. */
export async function getReady(...roots: Locator[]): Promise<void> {
  for (const root of roots) await expect(playersOf(root)).toHaveCount(roots.length);
  for (const root of roots) await buttonOf(root, 'I am ready').click();
  for (const root of roots) await inPlay(root);
}

/** Drops pieces in the middle until the player is out, or the round is over. */
export async function topOut(root: Locator): Promise<void> {
  const end = root.locator('.minofall-side[data-side="0"] [data-out], [data-screen="result"]');
  await root.focus();
  await expect(async () => {
    await root.page().keyboard.press('Space');
    expect(await end.count()).toBeGreaterThan(0);
  }).toPass({ intervals: [30], timeout: 30_000 });
}

/** The rows of a result of three or more, as `[place, name]`. */
export async function placesOf(root: Locator): Promise<string[][]> {
  const rows = root.locator('.minofall-standings tbody tr');
  await expect(rows.first()).toBeVisible();
  return rows.evaluateAll((all) =>
    all.map((row) => [...row.children].slice(0, 2).map((cell) => cell.textContent ?? '')),
  );
}
