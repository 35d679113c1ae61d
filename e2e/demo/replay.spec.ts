import { classicRules, modernRules } from '@minofall/engine';
import { openReplay } from '@minofall/engine/replay';
import { expect } from '@playwright/test';
import {
  expectStatus,
  openFrozen,
  openMenu,
  pressKeys,
  readClipboard,
  tabTo,
  test,
} from './site.ts';
import { twinOf } from './twin.ts';

const player = (page) => page.getByRole('group', { name: 'Replay', exact: true });
const copyButton = (page) => page.getByRole('button', { name: 'Share replay' });

async function paste(page, text) {
  await openMenu(page, 'Open a replay');
  await page.getByLabel('Replay text or link').fill(text);
  await pressKeys(page, 'Enter');
}

test('a copied link verifies in Node with the same score, and opens', async ({
  page,
  context,
  baseURL,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openFrozen(page, '#/play/modern?seed=11&start=true');
  await expectStatus(page, 'playing');
  const twin = twinOf(page, { rules: modernRules(), seed: 11 });
  await twin.clearRow();
  await twin.lose();
  await tabTo(page, copyButton(page));
  await pressKeys(page, 'Enter');
  await expect(page.getByText('Copied')).toBeVisible();

  const [text, link] = (await readClipboard(page)).split(/ (?=http)/);
  const { score, lines } = twin.state();
  expect(text).toBe(`${score} points and 1 row in Minofall (Modern). Watch it:`);
  expect(link.split('=')[0]).toBe(`${baseURL}#/replay?replay`);
  expect(openReplay(link)).toMatchObject({ ok: true, score, lines, seed: 11, status: 'over' });

  await page.goto('about:blank');
  await page.goto(link);
  await page.getByRole('slider', { name: 'Position' }).press('End');
  await twin.expectSameScore(player(page));

  await paste(page, link.slice(0, -10));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await paste(page, `  ${link} `);
  await expect(page).toHaveURL(link);
  await paste(page, `Beat this: "${link}"`);
  await page.getByRole('slider', { name: 'Position' }).press('End');
  await twin.expectSameScore(player(page));
});

test('where the clipboard is refused, the link is shown and selected', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await openFrozen(page, '#/play/classic?seed=1&start=true');
  await expectStatus(page, 'playing');
  await twinOf(page, { rules: classicRules(), seed: 1 }).lose();
  await copyButton(page).click();

  const field = page.getByLabel('The browser refused the clipboard');
  await expect(field).toBeFocused();
  const selected = await field.evaluate(({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd),
  );
  expect(openReplay(selected)).toMatchObject({ ok: true, rules: 'classic', seed: 1 });
});

test('without a replay the page shows a sample, and says what is wrong with bad text', async ({
  page,
}) => {
  await openFrozen(page, '#/replay');
  await expect(player(page)).toContainText('1:00');
  await paste(page, '1234');
  await expect(page.getByRole('alert')).toContainText('holds no replay');
  await expect(page).toHaveURL(/#\/replay\?replay=1234$/);
});
