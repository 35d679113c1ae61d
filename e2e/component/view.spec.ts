import { expect, expectNoViolations, test } from './fixtures.ts';
import { findMisfits } from './misfits.ts';

const BOXES = [
  { width: 390, height: 844 },
  { width: 1280, height: 800 },
  { width: 844, height: 390 },
  { width: 200, height: 300 },
];

async function show(page, props, box) {
  await page.evaluate((given) => host.mountMatchGame(...given), [props, box]);
  return page.locator('[data-minofall]').last();
}

/** How far the meter is from where it belongs, and what it lies on, in pixels. */
function measureMeter(root) {
  const boxOf = (selector) => root.querySelector(selector).getBoundingClientRect();
  const [meter, board, well] = ['[role=meter]', '.minofall-board', '.minofall-well'].map(boxOf);
  const waiting = boxOf('.minofall-meter-waiting');
  const row = (well.height * 20) / 406;
  const isRightToLeft = root.querySelector('[role=meter]').dir === 'rtl';
  const covers = ({ left, right, top, bottom }) =>
    left < meter.right && right > meter.left && top < meter.bottom && bottom > meter.top;
  return {
    width: meter.width,
    margin: meter.left - root.getBoundingClientRect().left,
    gap: isRightToLeft ? meter.left - board.right : board.left - meter.right,
    aboveFloor: well.bottom - (row * 3) / 20 - waiting.bottom,
    rows: waiting.height / row,
    covered: [...root.querySelectorAll('.minofall-panel, button')].filter((part) =>
      covers(part.getBoundingClientRect()),
    ).length,
  };
}

for (const box of BOXES) {
  test(`the garbage meter is beside the board and level with its rows in ${box.width}×${box.height}`, async ({
    page,
  }) => {
    for (const props of [{}, { isPlayed: true }, { labels: { locale: 'ar' } }]) {
      const root = await show(page, props, box);
      const incoming = Number(await root.getByRole('meter').getAttribute('aria-valuenow'));
      expect(incoming).toBeGreaterThan(2);
      const { width, margin, ...place } = await root.evaluate(measureMeter);
      expect(width).toBeGreaterThanOrEqual(8);
      expect(margin).toBeGreaterThan(0);
      expect(place).toEqual({
        gap: expect.closeTo(0, 0),
        aboveFloor: expect.closeTo(0, 0),
        rows: expect.closeTo(incoming, 1),
        covered: 0,
      });
      expect(await root.evaluate(findMisfits)).toEqual([]);
    }
  });
}

test('a view is no tab stop, lets a finger scroll the page, and passes axe', async ({ page }) => {
  const root = await show(page, {}, BOXES[0]);
  const stops = await root.evaluate(
    (view) => [view, ...view.querySelectorAll('*')].filter(({ tabIndex }) => tabIndex >= 0).length,
  );
  expect(stops).toBe(0);
  await expect(root).toHaveCSS('touch-action', 'manipulation');
  await expectNoViolations(page);
});
