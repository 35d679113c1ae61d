import { defineConfig } from '@playwright/test';
import { baseConfig } from '../base-config.ts';

const ORIGIN = 'http://127.0.0.1:4350';

export default defineConfig(baseConfig, {
  outputDir: '../../test-results/online',
  use: { ...baseConfig.use, baseURL: ORIGIN },
  webServer: { command: 'vite build host && vite preview host', url: ORIGIN },
});
