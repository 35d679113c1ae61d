import { defineConfig } from '@playwright/test';
import { baseConfig } from '../base-config.ts';

// One worker takes both files, so that the second adds to the app that the first installed.
const wholeApp = { testMatch: ['app.spec.ts', 'online.spec.ts'], workers: 1 };

// These tests read the output of `npm run build`.
export default defineConfig(baseConfig, {
  globalSetup: './pack.ts',
  outputDir: '../../test-results/package',
  // Each app is installed once, by the worker that runs all of its tests.
  fullyParallel: false,
  timeout: 180_000,
  projects: [
    {
      name: 'tarballs',
      testMatch: ['tarballs.spec.ts', 'exports.spec.ts', 'managers.spec.ts', 'languages.spec.ts'],
    },
    { name: 'app: README', testMatch: 'readme.spec.ts' },
    { name: 'app: Vitest and Jest', testMatch: 'testing.spec.ts' },
    { name: 'app: Preact', testMatch: 'preact.spec.ts' },
    { name: 'app: element', testMatch: 'element*.spec.ts', timeout: 90_000 },
    { name: 'app: worker', testMatch: 'worker.spec.ts' },
    { name: 'app: React 18', ...wholeApp, use: { react: 18, source: 'tarballs' } },
    { name: 'app: React 19', ...wholeApp, use: { react: 19, source: 'tarballs' } },
    { name: 'app: root package', ...wholeApp, use: { react: 19, source: 'root' } },
    // Installs Vue and Astro: `npm run test:frameworks`.
    { name: 'frameworks', testMatch: 'frameworks.spec.ts' },
    // Installs the last commit, and takes minutes: `npm run test:git`.
    { name: 'git', ...wholeApp, use: { react: 19, source: 'git' } },
  ],
});
