import { defineConfig } from '@playwright/test';
import { baseConfig } from '../base-config.ts';

const PORT = 4310;
// The build is not told of this folder: it must work from any.
const FOLDER = '/any/sub-path/';
const baseURL = `http://127.0.0.1:${PORT}${FOLDER}`;

export default defineConfig(baseConfig, {
  outputDir: 'test-results',
  use: { baseURL },
  webServer: {
    command: [
      'vite build --logLevel error',
      `vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base ${FOLDER}`,
    ].join(' && '),
    cwd: '../../apps/demo',
    url: baseURL,
  },
});
