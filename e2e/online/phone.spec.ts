import { expectNoViolations } from '../component/fixtures.ts';
import { findMisfits } from '../component/misfits.ts';
import { expect, stateOf, test } from './fixtures.ts';
import { buttonOf, inPlay, makeRoom, placesOf } from './steps.ts';

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 740, height: 340 };
const SMALL = { width: 240, height: 320 };
const PHONE = { viewport: UPRIGHT, hasTouch: true, isMobile: true };
const NAMES = ['W'.repeat(24), 'محمد', '', 'Bo', 'Bo', '山田太郎', 'Zoë'];

async function expectFit(root, leastWidth) {
  for (const size of [UPRIGHT, SIDEWAYS]) {
    await root.page().setViewportSize(size);
    await expect.poll(() => root.evaluate(findMisfits)).toEqual([]);
    const widths = await root
      .locator('.minofall-well')
      .evaluateAll((wells) => wells.map((well) => well.getBoundingClientRect().width));
    expect(widths).toHaveLength(8);
    expect(widths[0]).toBeGreaterThan(leastWidth);
    expect(Math.min(...widths)).toBeGreaterThan(25);
  }
}

test('eight boards fit a phone, for a player and for a spectator', async ({ visit, guest }) => {
  const root = await visit({ name: 'Ann' }, PHONE);
  const code = await makeRoom(root, { wins: 1 });
  const rivals = await Promise.all(NAMES.map((name) => guest({ kind: 'join', code }, name)));
  for (const rival of rivals) rival.send('ready', true);
  await expect(root.getByText('7 of 8 ready')).toBeAttached();
  await root.page().setViewportSize(SMALL);
  await expect(buttonOf(root, 'I am ready')).toBeInViewport({ ratio: 1 });
  await buttonOf(root, 'I am ready').tap();
  await inPlay(root);
  await expectFit(root, 110);
  const { x } = (await stateOf(root)).piece;
  await buttonOf(root, 'Left').tap();
  expect((await stateOf(root)).piece.x).toBe(x - 1);

  const spectator = await visit({}, PHONE);
  await spectator.getByLabel('Room code').fill(code);
  await buttonOf(spectator, 'Watch').tap();
  await inPlay(spectator);
  await expect(spectator.getByText('Watching')).toBeVisible();
  await expectFit(spectator, 50);
  await expect(spectator.locator('.minofall-touch')).toHaveCount(0);
  await expectNoViolations(spectator.page());

  await buttonOf(root, 'Leave').tap();
  await buttonOf(root, 'Stay').tap();
  await root.page().evaluate(() => host.handles[0].end());
  await expect(root.getByText('The others play on', { exact: true })).toBeVisible();
  for (const rival of rivals) rival.leave();
  expect(await placesOf(root)).toHaveLength(8);
  const card = root.locator('.minofall-card');
  for (const size of [UPRIGHT, SMALL]) {
    await root.page().setViewportSize(size);
    await expect.poll(() => card.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await expect(buttonOf(root, 'I am ready')).toBeInViewport();
  }
});
