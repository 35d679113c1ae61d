import { expect } from '@playwright/test';
import { button, expectStatus, openFrozen, openMenu, pressKeys, test } from './site.ts';

const expectSound = (page, isOn) =>
  expect(button(page, 'Sound')).toHaveAttribute('aria-pressed', `${isOn}`);

async function start(page, path) {
  await page.goto(`#/${path}`);
  await button(page, 'Start').click();
}

test('sound is off until a player turns it on, and is then on in every game', async ({ page }) => {
  await openFrozen(page, '#/play/classic?start');
  await expectSound(page, false);
  await button(page, 'Sound').click();
  await page.reload();
  for (const path of ['play/modern/dig', 'daily', 'versus']) {
    await start(page, path);
    await expectSound(page, true);
  }

  await page.goto('#/learn/red-dot');
  await expectStatus(page, 'playing');
  await pressKeys(page, 'KeyM');
  // The save of the first game does not bring its sound back.
  await page.goto('#/play/classic');
  await expectStatus(page, 'paused');
  await expectSound(page, false);

  await (await openMenu(page, 'Site menu')).getByRole('checkbox', { name: 'Sound' }).check();
  await expectSound(page, true);
});
