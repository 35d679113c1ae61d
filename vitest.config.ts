import { defineConfig } from 'vitest/config';
import { sourceAliases } from './scripts/source-aliases.ts';

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['{packages,apps,docs,scripts}/**/*.test.ts'] },
      },
      {
        extends: true,
        test: {
          name: 'dom',
          environment: 'jsdom',
          include: ['{packages,apps,docs}/**/*.test.tsx'],
        },
      },
    ],
  },
});
