// Opening a window costs more than most tests do, so Playwright resets the last one instead.
import { test as base } from '@playwright/test';

/** What leaves a trace that the reset misses: a held key, a finger, a permission, no network. */
const lastingCallsOf = (page) => [
  [page.keyboard, 'down'],
  [page.mouse, 'down'],
  [page.context(), 'newCDPSession'],
  [page.context(), 'grantPermissions'],
  [page.context(), 'setOffline'],
];

/** A test that makes such a call has its window closed, so the next test gets a new one. */
export const test = base.extend({
  reuseContext: true,
  page: async ({ page }, use) => {
    let isSpoilt = false;
    for (const [owner, name] of lastingCallsOf(page)) {
      const original = owner[name].bind(owner);
      owner[name] = (...given) => {
        isSpoilt = true;
        return original(...given);
      };
    }
    await use(page);
    if (isSpoilt) await page.context().close();
  },
});
