import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { configDefaults, defineConfig } from 'vitest/config';
import { findChromium, TEST_FLAGS } from './scripts/chromium.ts';
import { sourceAliases } from './scripts/source-aliases.ts';

const setupFiles = ['scripts/seeded-random.ts'];

/** These start a `redis-server`, which not every machine has. */
const REDIS_TESTS = '**/redis.test.ts';

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 120_000,
    // The default leaves a core free, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          css: true,
          setupFiles,
          include: ['{packages,apps,docs,scripts}/**/*.test.ts'],
          exclude: [...configDefaults.exclude, REDIS_TESTS],
        },
      },
      { extends: true, test: { name: 'redis', include: [REDIS_TESTS] } },
      {
        extends: true,
        // Otherwise the pool below makes Vite look for dependencies in every HTML file.
        environments: { __vitest_vm__: { optimizeDeps: { noDiscovery: true } } },
        test: {
          name: 'dom',
          environment: 'jsdom',
          // Each file still gets a window of its own, but a worker loads jsdom only once.
          pool: 'vmForks',
          setupFiles,
          include: ['{packages,apps,docs}/**/*.test.tsx'],
        },
      },
      {
        // Runs each story in Chromium: its play function, and then axe.
        plugins: [storybookTest()],
        test: {
          name: 'storybook',
          testTimeout: 60_000,
          // One page for all, since a game pauses when another page takes the focus.
          fileParallelism: false,
          isolate: false,
          browser: {
            enabled: true,
            headless: true,
            provider: playwright({
              launchOptions: { executablePath: findChromium(), args: TEST_FLAGS },
            }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
