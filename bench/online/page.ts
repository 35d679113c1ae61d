import type { Page } from 'playwright';
import { mount } from '../browser/contenders.ts';

/** Enters the room that the page's address names, and waits for its round to begin. */
export async function joinRoom(page: Page): Promise<void> {
  await page.context().grantPermissions(['local-network-access']);
  await mount(page);
  await page.getByRole('button', { name: 'I am ready' }).click();
  await page.locator('[data-status="playing"]:not([data-countdown])').first().focus();
}
