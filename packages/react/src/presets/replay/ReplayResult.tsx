import type { MouseEvent, ReactNode } from 'react';
import { TetrisButton } from '../../parts/buttons';
import { StyleSheet } from '../../parts/StyleSheet';
import { useLabels, useStore } from '../../parts/scope';
import screenCss from '../../parts/screens/screens.css?inline';
import { focusQuietly } from '../../runtime/dom';
import type { Playback } from './playback';
import { ReplayReviewButton } from './ReplayReview';
import { replayStrings } from './strings';

interface ReplayResultProps {
  readonly playback: Playback;
  readonly children: ReactNode;
}

/** A card over the boards at the end of a replay. It leaves focus where it is, as on the seek bar. */
export function ReplayResult({ playback, children }: ReplayResultProps): ReactNode {
  const { watchAgain } = useLabels(replayStrings);
  const isAtEnd = useStore(playback.playhead, ({ second }) => second === playback.lastSecond);

  function restart({ currentTarget }: MouseEvent): void {
    // This button is about to go, so the one that pauses takes its focus.
    const layout = currentTarget.closest('.minofall-room');
    focusQuietly(layout?.querySelector<HTMLElement>('.minofall-playback > button'));
    playback.toggle();
  }

  return (
    <div className="minofall-replay-end" aria-live="polite">
      <StyleSheet css={screenCss} />
      {isAtEnd && (
        <div className="minofall-card">
          {children}
          <div className="minofall-actions">
            <TetrisButton primary onClick={restart}>
              {watchAgain}
            </TetrisButton>
            <ReplayReviewButton />
          </div>
        </div>
      )}
    </div>
  );
}
