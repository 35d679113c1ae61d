import { expect } from '@playwright/test';
import { violationsOf } from '../axe.ts';
import { test as base } from '../reused-window.ts';

export { expect };

/** One hard drop clears a row. */
export const ONE_ROW = { seed: 1, board: ['###....###'], queue: ['I', 'T'] };
export const IN_PLAY = { seed: 1, queue: ['T', 'O', 'I', 'L'], autoStart: true, autoFocus: true };

/**
 * Time stands still but for `wait`, and frames come at the rate that a test sets. A timeout fires
 * when its time has passed in `wait` or in reality, whichever is first.
 */
function installFrames() {
  const pending = new Map();
  let now = 0;
  let lastId = 0;
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => {
    pending.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => pending.delete(id);
  const timeouts = new Map();
  const { setTimeout, clearTimeout } = window;
  window.setTimeout = (callback, ms = 0, ...values) => {
    const fire = () => {
      window.clearTimeout(id);
      callback(...values);
    };
    const id = setTimeout(fire, ms);
    timeouts.set(id, { dueAt: now + ms, fire });
    return id;
  };
  window.clearTimeout = (id) => {
    timeouts.delete(id);
    clearTimeout(id);
  };
  window.frameClock = {
    pending,
    run(ms, perSecond) {
      const start = now;
      const frames = Math.max(1, Math.round((ms * perSecond) / 1000));
      for (let frame = 0; frame <= frames; frame++) {
        now = start + (ms * frame) / frames;
        for (const [id, { dueAt, fire }] of [...timeouts])
          if (dueAt <= now && timeouts.has(id)) fire();
        for (const [id, callback] of [...pending]) if (pending.delete(id)) callback(now);
      }
    },
  };
}

/** `rules` is `[name, options]`, as functions cannot be sent to the page. */
export async function mountOn(page, props = {}, box = {}) {
  const index = await page.evaluate((given) => host.mount(...given), [props, box]);
  const scope =
    box.place === 'iframe' ? page.frameLocator('iframe') : page.locator('#games > div').nth(index);
  const root = scope.locator('[data-minofall]');
  const call = (method, ...args) =>
    page.evaluate(
      ([index, method, args]) => host.games[index].handle[method](...args),
      [index, method, args],
    );
  const hasStatus = (status) => expect(root).toHaveAttribute('data-status', status);
  // The toolbar shows that the game has started.
  if (props.autoStart || props.attract)
    await expect(root.locator('.minofall-toolbar button').first()).toBeAttached();
  return {
    root,
    call,
    hasStatus,
    state: () => call('getState'),
    piece: async () => (await call('getState')).piece,
    button: (name) => root.getByRole('button', { name, exact: true }),
    unmount: () => page.evaluate((index) => host.games[index].unmount(), index),
  };
}

/** Takes every game off the page and forgets what it stored, in less time than a reload takes. */
export function clearGames(page) {
  return page.evaluate(() => {
    for (const game of host.games.splice(0)) game.unmount();
    document.querySelector('#games').replaceChildren();
    localStorage.clear();
    scrollTo(0, 0);
  });
}

export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.addInitScript(installFrames);
    await page.goto('/');
    await use(page);
    expect(errors).toEqual([]);
  },
  mount: ({ page }, use) => use((props, box) => mountOn(page, props, box)),
  wait: ({ page }, use) =>
    use((ms, perSecond = 60) => page.evaluate((args) => frameClock.run(...args), [ms, perSecond])),
});

/** Presses a key, and tells whether the page would get to act on it. */
export async function reachesPage(page, key) {
  await page.evaluate(() =>
    addEventListener('keydown', (event) => Object.assign(window, { lastKey: event }), true),
  );
  await page.keyboard.press(key);
  return page.evaluate(() => !lastKey.defaultPrevented);
}

export async function expectNoViolations(page) {
  const rules = { 'target-size': { enabled: true } };
  expect(await violationsOf(page, { within: '#games', rules })).toEqual([]);
}
