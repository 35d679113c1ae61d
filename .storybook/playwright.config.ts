import { defineConfig } from '@playwright/test';
import { baseConfig } from '../e2e/base-config.ts';

const PORT = 4176;

/** Tests the manual that `storybook build` has put in storybook-static. */
export default defineConfig(baseConfig, {
  // Storybook is several megabytes of script, and slow to start on a busy machine.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  outputDir: '../test-results/storybook',
  use: { baseURL: `http://127.0.0.1:${PORT}`, viewport: { width: 1400, height: 900 } },
  webServer: {
    command: `vite preview --outDir storybook-static --host 127.0.0.1 --port ${PORT} --strictPort`,
    cwd: '..',
    port: PORT,
  },
});
