// Shows the Markdown files of the repository, so that their words and code stand in one place.
import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactNode } from 'react';

/** The files that are shown whole, so that their headings can be linked to. */
const GUIDES: Record<string, string> = {
  'docs/install.md': 'guides-installing',
  'docs/nextjs.md': 'guides-next-js',
  'docs/tailwind.md': 'guides-tailwind',
  'docs/dialogs.md': 'guides-dialogs',
  'docs/preact.md': 'guides-preact',
  'docs/testing.md': 'guides-testing',
  'docs/element.md': 'components-minofall-game',
  'docs/online.md': 'components-tetrisonline',
};

/** The page of this Storybook on the same subject as a file. */
const COUNTERPARTS: Record<string, string> = {
  'README.md': 'introduction',
  'docs/component.md': 'components-tetris',
  'docs/props.md': 'components-tetris',
  'docs/parts.md': 'components-parts',
  'docs/features.md': 'components-tetriscore',
  'docs/screens.md': 'examples-make-it-your-own',
  'docs/rules.md': 'games-rule-sets',
  'docs/goals.md': 'props-goals',
  'docs/coach.md': 'props-coach',
  'docs/looks.md': 'props-looks',
  'docs/storage.md': 'props-storage',
};

const CODE_BLOCK_OR_LINK = /^```.*?^```|\[([^\]]+)\]\((?!https?:|#)([^)]+)\)/gms;

/** A link to a page of this Storybook, or else the words with the file's path. */
function linkTo(words: string, target: string, from: string): string {
  const { pathname, hash } = new URL(target, `file:///${from}`);
  const path = decodeURI(pathname).slice(1);
  if (GUIDES[path]) return `[${words}](?path=/docs/${GUIDES[path]}--docs${hash})`;
  // A counterpart has other headings, and may lack what a link to one section promises.
  if (COUNTERPARTS[path] && !hash) return `[${words}](?path=/docs/${COUNTERPARTS[path]}--docs)`;
  const isPath = path.replace(/\/$/, '').endsWith(words.replace(/`|\/`?$/g, ''));
  return isPath ? `\`${path}\`` : `${words} (\`${path}\`)`;
}

/** The text under a heading, up to the next heading. */
export function section(text: string, heading: string): string {
  const [, rest] = text.split(`\n## ${heading}\n`);
  if (rest === undefined) throw new Error(`There is no section "${heading}".`);
  return rest.replace(/^## .*/ms, '');
}

/** `path` is the file's place in the repository, from which its links start. */
export function Manual({ path, text }: { path: string; text: string }): ReactNode {
  const linked = text.replace(CODE_BLOCK_OR_LINK, (whole, words?: string, target?: string) =>
    words && target ? linkTo(words, target, path) : whole,
  );
  return (
    <div data-manual={path}>
      <Markdown>{linked}</Markdown>
    </div>
  );
}
