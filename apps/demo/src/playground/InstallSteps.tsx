import type { ReactNode } from 'react';
import { Code } from '../ui/Code';
import { CopyButton } from '../ui/CopyButton';

const COMMANDS = `npm --prefix ../minofall run tarballs
npm install ./minofall-engine-0.3.0.tgz ./minofall-react-0.3.0.tgz`;

/** The install that gives the names which the playground's code imports. */
export function InstallSteps({ children }: { readonly children?: ReactNode }): ReactNode {
  return (
    <section className="install" aria-label="Install">
      <h2>Install</h2>
      <p>
        The packages are not on npm yet. Run this in an app with React 18 or 19, with a clone of
        Minofall in the folder beside it.
      </p>
      <Code>{COMMANDS}</Code>
      <div className="actions">
        <CopyButton text={COMMANDS}>Copy commands</CopyButton>
      </div>
      {children}
    </section>
  );
}
