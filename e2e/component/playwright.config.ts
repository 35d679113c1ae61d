import { defineConfig } from '@playwright/test';
import { baseConfig } from '../base-config.ts';

const ORIGIN = 'http://127.0.0.1:4300';

export default defineConfig(baseConfig, {
  outputDir: '../../test-results/component',
  use: { ...baseConfig.use, baseURL: ORIGIN },
  webServer: { command: 'vite build host && vite preview host', url: ORIGIN },
});
