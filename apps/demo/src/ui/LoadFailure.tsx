import type { ReactNode } from 'react';

interface LoadFailureProps {
  readonly children: string;
  retry(): void;
}

export function LoadFailure({ children, retry }: LoadFailureProps): ReactNode {
  return (
    <p role="alert">
      {children}{' '}
      <button type="button" className="button" onClick={retry}>
        Try again
      </button>
    </p>
  );
}
