import { defineConfig } from '@playwright/test';
import { baseConfig } from '../base-config.ts';

// These tests read the output of `npm run build`.
export default defineConfig(baseConfig, {
  globalSetup: ['../package/pack.ts', './build-example.ts'],
  outputDir: '../../test-results/next',
});
