import { isOut } from '@minofall/engine/internal';
import type { ReactNode } from 'react';
import { useLabels, useScene, useView } from '../../parts/scope';
import { screenStrings } from '../../parts/screens/strings';
import { isToppedOut } from '../../runtime/danger';
import { nameWait, useVersusLabels } from './wording';

interface BoardNoteProps {
  readonly seats: number;
  readonly place: number | null | undefined;
  /** Goes under the place, while the round goes on. */
  readonly children: ReactNode;
}

/** Lies over a board whose game is over: it waits at its limit, is knocked out, or has its place. */
export function BoardNote({ seats, place, children }: BoardNoteProps): ReactNode {
  const general = useLabels(screenStrings);
  const labels = useVersusLabels();
  const status = useView(({ status }) => status);
  const outcome = useScene(({ outcome }) => outcome);
  const result = useScene(({ score, lines }) => outcome && general.result(score, lines));
  const isOn = status !== 'over';
  if (isOn && outcome === 'outOfPieces') {
    return (
      <div className="minofall-board-note">
        <b>{general.outOfPieces}</b>
        <span>{result}</span>
        <span>{nameWait(labels, seats)}</span>
      </div>
    );
  }
  const knockout = isToppedOut(outcome) && <b className="minofall-knockout">{labels.knockout}</b>;
  if (seats === 2) {
    return (
      knockout && (
        <div className="minofall-board-note" data-out="">
          {knockout}
        </div>
      )
    );
  }
  // Over a network, a board that is out waits for its place until the slowest one has caught up.
  if (isOn ? !isOut({ outcome }) : !place) return null;
  const hasLost = place !== 1 && isOut({ outcome });
  return (
    <div className="minofall-board-note" data-place={place} data-out={hasLost ? '' : undefined}>
      {hasLost && (knockout || <b>{labels.out}</b>)}
      {place && <b className="minofall-place">{labels.placeName(place)}</b>}
      {status === 'playing' && children}
    </div>
  );
}
