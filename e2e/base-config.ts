import { defineConfig } from '@playwright/test';
import { findChromium, QUIET_FLAGS } from '../scripts/chromium.ts';

/** What every suite of browser tests shares. */
export const baseConfig = defineConfig({
  fullyParallel: true,
  workers: 2,
  forbidOnly: !!process.env.CI,
  reporter: 'dot',
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { launchOptions: { executablePath: findChromium(), args: QUIET_FLAGS } },
});
