import { type MouseEvent, type ReactNode, useEffect, useRef } from 'react';
import { coachStrings } from '../../features/coach/strings';
import { TetrisButton } from '../../parts/buttons';
import { StyleSheet } from '../../parts/StyleSheet';
import { useConfig, useLabels, useRuntime, useStore } from '../../parts/scope';
import screenCss from '../../parts/screens/screens.css?inline';
import { focusedNear, focusQuietly, hasFocus, listen, windowOf } from '../../runtime/dom';
import { SideReviewLoader } from '../review/SideReviewLoader';

/** Pauses the replay, and opens its review. Focus comes back here when that closes. */
export function ReplayReviewButton(): ReactNode {
  const runtime = useRuntime();
  const { review } = useLabels(coachStrings);
  const hasCoach = useConfig(({ hasCoach }) => hasCoach);
  const isOpen = useStore(runtime.subscreen, ({ name }) => !!name);
  const opener = useRef<HTMLElement>(undefined);

  useEffect(() => {
    if (isOpen || !opener.current) return;
    if (focusedNear(opener.current) === runtime.root.current) focusQuietly(opener.current);
    opener.current = undefined;
  }, [runtime, isOpen]);

  function open({ currentTarget }: MouseEvent<HTMLElement>): void {
    opener.current = currentTarget;
    runtime.setPaused(true);
    // A screen takes focus from the root.
    focusQuietly(runtime.root.current);
    runtime.subscreen.show('review');
  }

  return hasCoach && <TetrisButton onClick={open}>{review}</TetrisButton>;
}

interface ReplayReviewProps {
  readonly replay: string;
  /** Those of a match's sides. */
  readonly names?: readonly string[];
}

/** The overlay of a replay, whose only screen is the review. */
export function ReplayReview({ replay, names }: ReplayReviewProps): ReactNode {
  const { root, subscreen } = useRuntime();
  const isOpen = useStore(subscreen, ({ name }) => name === 'review');
  useEffect(() => subscreen.addOverlay(), [subscreen]);

  useEffect(() => {
    if (!isOpen) return undefined;
    const game = root.current as HTMLElement;
    function closeOnEscape(event: KeyboardEvent): void {
      if (event.key !== 'Escape' || !hasFocus(game)) return;
      event.preventDefault();
      event.stopPropagation();
      subscreen.show(null);
    }
    // This hears the key ahead of a dialog around the replay, which so stays open.
    return listen(windowOf(game), 'keydown', closeOnEscape, { capture: true });
  }, [root, subscreen, isOpen]);

  if (!isOpen) return null;
  return (
    <div className="minofall-overlay minofall-replay-review">
      <StyleSheet css={screenCss} />
      <SideReviewLoader getReplay={async () => replay} names={names} />
    </div>
  );
}
