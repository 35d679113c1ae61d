import type { Preview } from '@storybook/react-vite';
import { configure } from 'storybook/test';
import DocsPage from './DocsPage.mdx';
import { keepKeysInStories } from './support/keys';
import { languageSwitch, withLanguage } from './support/language';
import { withRefusal } from './support/refusal';
import { snippet } from './support/snippet';
import './preview.css';

// The bot and the replay reader load on demand, which takes a while on a busy machine.
configure({ asyncUtilTimeout: 20_000 });
keepKeysInStories();

// A test must fail for a bad prop. A reader who sets one gets its message.
const isTest = import.meta.env.MODE === 'test';

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: languageSwitch,
  initialGlobals: { language: 'english' },
  decorators: [
    withLanguage,
    ...(isTest ? [] : [withRefusal]),
    (Story, { viewMode }) => {
      const Page = viewMode === 'story' ? 'main' : 'div';
      return (
        <Page className="story sb-unstyled">
          <Story />
        </Page>
      );
    },
  ],
  parameters: {
    a11y: {
      test: 'error',
      // The addon leaves out the first, and axe the second, unless they are asked for.
      config: {
        rules: [
          { id: 'region', enabled: true },
          { id: 'target-size', enabled: true },
        ],
      },
    },
    controls: { disableSaveFromUI: true },
    docs: {
      page: DocsPage,
      canvas: { sourceState: 'shown' },
      codePanel: true,
      source: { transform: snippet },
      toc: { headingSelector: 'h2, h3' },
    },
    options: {
      storySort: {
        order: [
          'Introduction',
          'Guides',
          ['Installing', 'Next.js', 'Tailwind', 'Dialogs', 'Preact', 'Testing'],
          'Components',
          [
            'Tetris',
            'TetrisRoot',
            'TetrisCore',
            'TetrisView',
            'Parts',
            'TetrisVersus',
            'TetrisOnline',
            'TetrisReplay',
            'minofall-game',
          ],
          'Games',
          ['Piece sets', 'Rule sets', 'Classic options', 'Screens'],
          'Props',
          ['Game', 'Control', 'Coach', 'Looks', 'Storage'],
          'Examples',
          ['Make it your own', 'Recipes', 'Composition'],
        ],
      },
    },
  },
};

export default preview;
