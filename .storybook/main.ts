import { rm } from 'node:fs/promises';
import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { bundleElement } from '../scripts/build-code.ts';
import { fromRoot } from '../scripts/paths.ts';
import { sourceAliases } from '../scripts/source-aliases.ts';

const GAMES_IN_ANY_LANGUAGE = fromRoot('.storybook/minofall-react.ts');

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../apps/stories', '../apps/recipes', '../packages/react/src'].map(
    (folder) => `${folder}/**/*.@(mdx|stories.tsx)`,
  ),
  async staticDirs() {
    const folder = fromRoot('node_modules/.cache/storybook-element');
    await rm(folder, { recursive: true, force: true });
    await bundleElement(folder);
    return [{ from: folder, to: '/element' }];
  },
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { sidebarOnboardingChecklist: false, menuOnboardingChecklist: false },
  typescript: {
    // The default reader follows neither imported interfaces nor `definePart`. This one is slow,
    // and the tests of the stories show no table of props.
    reactDocgen: process.env.VITEST ? false : 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      include: ['packages/react/src/**/*.tsx'],
      exclude: ['**/*.stories.tsx', '**/*.test.tsx'],
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: ({ parent }) => !!parent && !parent.fileName.includes('node_modules'),
    },
  },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      resolve: { alias: { ...sourceAliases, '@minofall/react': GAMES_IN_ANY_LANGUAGE } },
      // In kB. Storybook's own preview code is about 2 MB.
      build: { chunkSizeWarningLimit: 2500 },
    }),
};

export default config;
