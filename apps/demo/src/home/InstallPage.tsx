import type { ReactNode } from 'react';
import { hrefOf, STORYBOOK_HREF } from '../links/route';
import { InstallSteps } from '../playground/InstallSteps';
import { Code } from '../ui/Code';
import { PageHeading } from '../ui/PageHeading';

export const SMALLEST_EMBED = `import { Tetris } from '@minofall/react';

export function Game() {
  return <Tetris />;
}`;

export function InstallPage(): ReactNode {
  return (
    <div className="prose">
      <PageHeading title="One tag in your app">
        Make your own game in the <a href={hrefOf('playground')}>playground</a>, or see every prop
        in <a href={STORYBOOK_HREF}>Storybook</a>.
      </PageHeading>
      <Code>{SMALLEST_EMBED}</Code>
      <InstallSteps />
    </div>
  );
}
