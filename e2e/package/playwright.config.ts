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
    // The longest comes first, so that the others run beside it.
    { name: 'React 19', ...wholeApp, use: { react: 19, source: 'tarballs' } },
    { name: 'tarballs', testMatch: ['tarballs.spec.ts', 'exports.spec.ts'] },
    { name: 'element', testMatch: ['element.spec.ts', 'element-members.spec.ts'], timeout: 90_000 },
    { name: 'release: React 18', ...wholeApp, use: { react: 18, source: 'tarballs' } },
    // Installs the last commit, not the working tree.
    { name: 'release: git', ...wholeApp, use: { react: 19, source: 'git' } },
    {
      name: 'release: other apps',
      testMatch: [
        'element-package.spec.ts',
        'frameworks.spec.ts',
        'languages.spec.ts',
        'managers.spec.ts',
        'preact.spec.ts',
        'readme.spec.ts',
        'testing.spec.ts',
        'worker.spec.ts',
      ],
    },
  ],
});
