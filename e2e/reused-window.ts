// Opening a window costs more than most tests do, so Playwright resets the last one instead.
import { test as base } from '@playwright/test';

function beforeEachCall(owner, name, listener) {
  const original = owner[name].bind(owner);
  owner[name] = (...given) => {
    listener(...given);
    return original(...given);
  };
}

/** A set that fills with what the reset would miss: held keys, fingers, permissions, no network. */
function tracesOn(page) {
  const traces = new Set();
  beforeEachCall(page.keyboard, 'down', (key) => traces.add(key));
  beforeEachCall(page.keyboard, 'up', (key) => traces.delete(key));
  beforeEachCall(page.mouse, 'down', () => traces.add('mouse'));
  beforeEachCall(page.mouse, 'up', () => traces.delete('mouse'));
  for (const name of ['newCDPSession', 'grantPermissions', 'setOffline'])
    beforeEachCall(page.context(), name, () => traces.add(name));
  return traces;
}

/** A test that leaves a trace has its window closed, so the next test gets a new one. */
export const test = base.extend({
  reuseContext: true,
  page: async ({ page }, use) => {
    const traces = tracesOn(page);
    await use(page);
    if (traces.size) await page.context().close();
  },
});
