import { availableParallelism } from 'node:os';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { configDefaults, defineConfig } from 'vitest/config';
import { findChromium, TEST_FLAGS } from './scripts/chromium.ts';
import { plainExports } from './scripts/plain-exports.ts';
import { sourceAliases } from './scripts/source-aliases.ts';
import { IS_RELEASE } from './scripts/sweep.ts';

/** What the two projects of unit tests have in common. */
const UNITS = {
  isolate: IS_RELEASE,
  setupFiles: ['scripts/fresh-start.ts', 'scripts/seeded-random.ts', 'scripts/no-owner-stacks.ts'],
  // Games and renders make much short-lived garbage, which a larger young heap collects less often.
  execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
};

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
        plugins: [plainExports()],
        test: {
          ...UNITS,
          name: 'node',
          css: true,
          // The server's tests mostly wait for real timers, so one more worker keeps the cores busy.
          maxWorkers: availableParallelism() + 1,
          sequence: { groupOrder: 1 },
          include: ['{packages,apps,docs,scripts}/**/*.test.ts'],
          exclude: [...configDefaults.exclude, REDIS_TESTS],
        },
      },
      { extends: true, test: { name: 'redis', include: [REDIS_TESTS] } },
      {
        extends: true,
        plugins: [plainExports()],
        test: {
          ...UNITS,
          name: 'dom',
          environment: 'jsdom',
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
