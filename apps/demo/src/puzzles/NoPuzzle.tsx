import type { ReactNode } from 'react';
import { hrefOf } from '../links/route';
import { PageHeading } from '../ui/PageHeading';
import { PasteForm } from './PasteForm';

/** `children` say what was wrong with the link, if anything was. */
export function NoPuzzle({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <div className="prose">
      <PageHeading title="Open a puzzle">
        Paste a fumen or a puzzle link, or <a href={hrefOf('editor')}>draw your own</a>.
      </PageHeading>
      {children && (
        <div className="notes" role="alert">
          {children}
        </div>
      )}
      <PasteForm />
    </div>
  );
}
