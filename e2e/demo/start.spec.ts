// The site as `npm start` serves it: with a server, and with React's warnings.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { fromRoot } from '../../scripts/paths.ts';
import { startCommand } from '../command.ts';
import { complaintsOf } from '../complaints.ts';
import { MATRIX, RELEASE_ONLY } from '../matrix.ts';
import { getReady, rootOf } from '../online/steps.ts';
import { pagesLike } from './page-list.ts';
import { button, gameOn, readClipboard } from './site.ts';

test.describe.configure({ mode: 'serial' });

const { scripts } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
const otherProgram = createServer();
let command: ReturnType<typeof startCommand>;
let site = '';
let server = '';

test.beforeAll(async () => {
  await once(otherProgram.listen(0, '127.0.0.1'), 'listening');
  const takenPort = otherProgram.address().port;
  const start = scripts.start.replace('npm run setup &&', 'npx --no --');
  command = startCommand(`${start} --host 127.0.0.1 --port ${takenPort}`, fromRoot());
  server = await command.printed(/listening on (\S+)/);
  site = await command.printed(/Local: +(\S+)/);
});

test.afterAll(async () => {
  otherProgram.close();
  await command.pressCtrlC();
});

test('no page gives a warning in development', MATRIX, async ({ page }) => {
  const complaints = complaintsOf(page);
  for (const [hash, heading, sign] of pagesLike(/^#\/($|playground\?rules|versus$|online)/)) {
    await page.goto(site + hash);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
    await expect(page.locator(sign).first()).toBeVisible();
  }
  expect(complaints).toEqual([]);
});

test(
  'two tabs share a room by its link, and play a round of a variant',
  RELEASE_ONLY,
  async ({ context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const tabs = [await context.newPage(), await context.newPage()];
    const [maker, guest] = tabs;
    const complaints = tabs.map(complaintsOf);

    await maker.goto(`${site}#/online`);
    const games = maker.getByRole('radiogroup', { name: 'Game' }).locator('label');
    await expect(games).toHaveText([
      'Modern',
      'Classic',
      'Console',
      'Quatris',
      'Retro',
      'Zen: 2 minutes',
      'Hard pieces',
    ]);
    await maker.getByRole('radio', { name: 'Retro' }).check();
    await button(maker, 'Make a room').click();
    await button(maker, 'Copy link').click();
    const link = await readClipboard(maker);
    expect(link.replace(site, '')).toMatch(/^#\/online\?room=\w+$/);
    await guest.goto(link);
    await getReady(...tabs.map(rootOf));

    // Retro has no hard drop.
    while ((await gameOn(guest).getAttribute('data-status')) === 'playing') {
      await guest.keyboard.press('ArrowDown', { delay: 700 });
    }
    await expect(gameOn(maker)).toContainText('You win');
    const opened = context.waitForEvent('page');
    await maker.getByRole('link', { name: 'Watch' }).click();
    await expect((await opened).getByRole('slider', { name: 'Position' })).toBeVisible();
    expect(complaints).toEqual([[], []]);
  },
);

test('Ctrl-C ends both the site and its server', async () => {
  const addresses = [site, `${server}/health`];
  const answers = () =>
    Promise.all(
      addresses.map((url) =>
        fetch(url).then(
          ({ ok }) => ok,
          () => false,
        ),
      ),
    );
  expect(await answers()).toEqual([true, true]);
  await command.pressCtrlC();
  expect(await answers()).toEqual([false, false]);
});
