import type { ReactNode } from 'react';
import { coachStrings } from '../../features/coach/strings';
import { TetrisButton } from '../../parts/buttons';
import { useConfig, useLabels, useRuntime } from '../../parts/scope';
import { canReview } from '../../runtime/offers';
import { SideReviewLoader } from '../review/SideReviewLoader';
import { useModel, useSeries } from './context';
import { SIDES } from './options';
import { namesOf, useVersusLabels } from './wording';

/** Renders nothing unless a person has placed a piece. */
export function RoundReviewButton(): ReactNode {
  const runtime = useRuntime();
  const { review } = useLabels(coachStrings);
  const isOffered = useConfig((config) =>
    SIDES.some((side) => canReview(config, runtime.gameAt(side))),
  );
  return (
    isOffered && (
      <TetrisButton onClick={() => runtime.subscreen.show('review')}>{review}</TetrisButton>
    )
  );
}

/** Reviews the person's side of the round that has just ended. Of two people, it asks whose. */
export function RoundReview(): ReactNode {
  const { kind } = useModel();
  const { result } = useSeries();
  const labels = useVersusLabels();
  const names = kind === 'human' ? namesOf(labels, kind) : undefined;
  return result && <SideReviewLoader getReplay={result.getReplay} names={names} />;
}
