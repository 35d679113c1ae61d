import type { ReactNode } from 'react';

interface PageHeadingProps {
  readonly title: string;
  readonly children: ReactNode;
}

export function PageHeading({ title, children }: PageHeadingProps): ReactNode {
  return (
    <div className="page-heading">
      <title>{`${title} · Minofall`}</title>
      <h1>{title}</h1>
      <p>{children}</p>
    </div>
  );
}
