import type { ReadError } from '@minofall/engine/replay';
import type { ReactNode } from 'react';
import { StyleSheet } from '../StyleSheet';
import { useLabels } from '../scope';
import screenCss from '../screens/screens.css?inline';
import { Waiting } from './NoticeList';
import { RetryButtons } from './RetryButtons';
import { noticeStrings } from './strings';

export const NOT_LOADED: ReadError = {
  code: 'notLoaded',
  message: 'Its code could not be loaded.',
};

interface ReplayProblemProps {
  /** `undefined` while the code that reads replays is on its way. */
  readonly error: ReadError | undefined;
  /** Takes the place of the usual words for the error. */
  readonly message?: string | undefined;
  readonly isRetrying: boolean;
  retry(): void;
}

/** Covers a stage whose replay is not open. */
export function ReplayProblem({
  error,
  message,
  isRetrying,
  retry,
}: ReplayProblemProps): ReactNode {
  const labels = useLabels(noticeStrings);
  const failure = error && (
    <div className="minofall-card" role="alert" data-screen="error">
      {message ?? labels.replayError(error)}
      {error === NOT_LOADED && <RetryButtons isRetrying={isRetrying} retry={retry} />}
    </div>
  );
  return (
    <div className="minofall-overlay">
      <StyleSheet css={screenCss} />
      {failure ?? <Waiting />}
    </div>
  );
}
