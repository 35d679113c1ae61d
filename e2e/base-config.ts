import { defineConfig } from '@playwright/test';
import { findChromium, TEST_FLAGS } from '../scripts/chromium.ts';
import { IS_RELEASE } from '../scripts/sweep.ts';

/** What every suite of browser tests shares. */
export const baseConfig = defineConfig({
  fullyParallel: true,
  // One more than the cores of a small machine, since a test often waits.
  workers: 3,
  forbidOnly: !!process.env.CI,
  grepInvert: IS_RELEASE ? undefined : /@release/,
  reporter: 'dot',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: { executablePath: findChromium(), args: TEST_FLAGS } },
});
