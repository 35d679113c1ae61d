import { type ReactNode, useState } from 'react';
import { canReload, reloadPage } from '../../runtime/reload';
import { TetrisButton } from '../buttons';
import { useLabels, useRuntime } from '../scope';
import { noticeStrings } from './strings';

interface RetryButtonsProps {
  readonly isRetrying: boolean;
  retry(): void;
}

/** Offers another try at a download, and a reload of the page if that has not helped. */
export function RetryButtons({ isRetrying, retry }: RetryButtonsProps): ReactNode {
  const runtime = useRuntime();
  const labels = useLabels(noticeStrings);
  const [hasTried, setHasTried] = useState(false);

  function tryAgain(): void {
    setHasTried(true);
    retry();
  }

  return (
    <>
      <TetrisButton onClick={tryAgain}>
        {isRetrying ? labels.loading : labels.tryAgain}
      </TetrisButton>
      {hasTried && canReload(runtime) && (
        <TetrisButton onClick={reloadPage}>{labels.reloadPage}</TetrisButton>
      )}
    </>
  );
}
