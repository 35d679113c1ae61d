// Each screen is opened once, and then measured in each language and box.
import { expectFit, LONG, POINTERS } from '../component/languages.ts';
import { MATRIX } from '../matrix.ts';
import { expect, test } from './fixtures.ts';
import { buttonOf, inPlay, joinRoom, makeRoom, screenOf } from './steps.ts';

for (const [pointer, { device, boxes }] of POINTERS) {
  test(`every language fits, with a ${pointer}`, MATRIX, async ({ visit, guest }) => {
    const root = await visit({}, { ...device, reducedMotion: 'reduce' });
    const page = root.page();
    async function check(name, locator, options?) {
      await expect(locator).toBeVisible();
      await expectFit(page, name, boxes, options);
    }
    const press = (name) => buttonOf(root, name).press('Enter');

    await check('online menu', root.locator('.minofall-games'), LONG);
    await joinRoom(root, 'NOSUCH');
    const longest = ['.minofall-question', '^error'];
    await check('online problem', screenOf(root, 'problem'), { longest });
    await press('Menu');

    const code = await makeRoom(root, { wins: 2 });
    const rivals = [];
    for (const name of ['Bo', 'Cy']) rivals.push(await guest({ kind: 'join', code }, name));
    for (const rival of rivals) rival.send('ready', true);
    await check('online room', root.getByText('2 of 3 ready').first(), LONG);
    await press('I am ready');
    await inPlay(root);
    await check('online round of three', root.locator('.minofall-small-boards'));
    await press('Leave');
    await check('online question', root.getByRole('alertdialog'));
    await press('Stay');
    await page.evaluate(() => host.handles[0].end());
    rivals[1].leave();
    await check('online result of three', root.locator('.minofall-standings'));

    rivals[0].leave();
    await press('Leave');
    const maker = await guest({ kind: 'make' }, 'Bo');
    await joinRoom(root, maker.get().room.code);
    maker.send('ready', true);
    await press('I am ready');
    await inPlay(root);
    await check('online round of two', root.locator('.minofall-scoreline'));
    await page.evaluate(() => host.handles[0].end());
    await check('online result of two', screenOf(root, 'result'));
  });
}
