// What play makes the browser do, counted in a trace. The times are in `bench/`.
import { expect, test } from './fixtures.ts';

const STARTED = { seed: 1, autoStart: true, autoFocus: true, countdown: false, rules: ['modern'] };
const FLAT_PIECES = { ...STARTED, queue: Array(30).fill('I') };
const GAMES = {
  'a timed game': { ...FLAT_PIECES, goal: { lines: 40 } },
  'a match': { ...FLAT_PIECES, opponent: 'human', limit: { time: 60_000 } },
};

test.use({ reducedMotion: 'no-preference' });

/** Gives the boxes that `act` has laid out from, and the number of elements that it has restyled. */
async function workOf(page, act) {
  const settle = () => page.evaluate(() => document.body.offsetHeight);
  const browser = page.context().browser();
  await settle();
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await act();
  await settle();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const argsOf = (wanted) => traceEvents.filter(({ name }) => name === wanted).map((it) => it.args);
  return {
    laidOut: argsOf('Layout').flatMap(({ endData }) =>
      endData.layoutRoots.map((it) => it.nodeName),
    ),
    restyled: argsOf('UpdateLayoutTree').reduce((sum, { elementCount }) => sum + elementCount, 0),
  };
}

// A running animation restyles its element in every frame, and the frames cannot be counted on.
test.beforeEach(({ page }) =>
  page.addStyleTag({ content: '* { animation-play-state: paused !important }' }),
);

for (const [name, props] of Object.entries(GAMES)) {
  test(`a lock and the clock lay out nothing around ${name}`, async ({ page, mount, wait }) => {
    const game = await mount(props);
    // The score has two digits from here on.
    await game.call('dispatch', 'hardDrop');
    const { laidOut } = await workOf(page, async () => {
      await game.call('dispatch', 'hardDrop');
      await wait(500);
    });
    await expect(game.root.locator('[data-stat=score]').first()).toHaveText('74');
    expect(laidOut).not.toEqual([]);
    expect(laidOut).not.toContain('#document');
  });

  test(`a lock restyles none of the older pieces in ${name}`, async ({ page, mount, wait }) => {
    const game = await mount(props);
    const drop = () => game.call('dispatch', 'hardDrop');
    /** A piece that locks by itself and then a dropped one, which jolts the stack. */
    async function lockTwo() {
      await game.call('press', 'softDrop');
      await wait(2000);
      await game.call('release', 'softDrop');
      return (await workOf(page, drop)).restyled;
    }
    await drop();
    const onLowStack = await lockTwo();
    for (let piece = 0; piece < 6; piece++) await drop();
    expect(onLowStack).toBeGreaterThan(0);
    expect(await lockTwo()).toBeLessThanOrEqual(onLowStack);
  });
}

test("an attack's end lays out nothing around a match", async ({ page, mount }) => {
  const game = await mount({
    ...GAMES['a match'],
    board: ['#.........', ...Array(2).fill('#########.')],
  });
  for (const action of ['rotateCw', 'right', 'right', 'right', 'right', 'hardDrop'])
    await game.call('dispatch', action);
  const attack = game.root.locator('.minofall-attack');
  await expect(attack).toHaveCount(1);
  const { laidOut } = await workOf(page, async () => {
    await attack.evaluate((it) => it.getAnimations()[0].finish());
    await expect(attack).toHaveCount(0);
  });
  expect(laidOut).not.toEqual([]);
  expect(laidOut).not.toContain('#document');
});
