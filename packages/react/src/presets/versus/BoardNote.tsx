import { isOut } from '@minofall/engine/internal';
import { type ReactNode, useEffect, useRef } from 'react';
import { TetrisButton } from '../../parts/buttons';
import { useLabels, useRuntime, useTetris, useTetrisControls, useView } from '../../parts/scope';
import { screenStrings } from '../../parts/screens/strings';
import { focusedNear, focusQuietly } from '../../runtime/dom';
import { nameWait, useVersusLabels } from './wording';

interface BoardNoteProps {
  readonly seats: number;
  readonly place: number | null | undefined;
  /** The player's own board offers to end the round, in which only bots are left. */
  readonly isOwn: boolean;
}

/** A player who has just topped out may still be pressing Space. */
const FOCUS_DELAY_MS = 800;

function EndRound(): ReactNode {
  const { botsPlayOn, endRound } = useVersusLabels();
  const { root } = useRuntime();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => {
      const game = root.current;
      if (game && button.current && focusedNear(game) === game) focusQuietly(button.current);
    }, FOCUS_DELAY_MS);
    return () => clearTimeout(timer);
  }, [root]);
  return (
    // The runtime moves focus out of `.minofall-lines` before a pause or a result removes them.
    <div className="minofall-lines">
      <span>{botsPlayOn}</span>
      <TetrisButton ref={button} primary onClick={useTetrisControls().end}>
        {endRound}
      </TetrisButton>
    </div>
  );
}

/** Lies over a board whose game is over: it waits at its limit, or it has its place. */
export function BoardNote({ seats, place, isOwn }: BoardNoteProps): ReactNode {
  const general = useLabels(screenStrings);
  const labels = useVersusLabels();
  const status = useView(({ status }) => status);
  const outcome = useTetris(({ outcome }) => outcome);
  const result = useTetris(({ score, lines }) => outcome && general.result(score, lines));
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
  if (seats === 2 || !place || (isOn && !isOut({ outcome }))) return null;
  const hasLost = place > 1 && isOut({ outcome });
  return (
    <div className="minofall-board-note" data-place={place} data-out={hasLost ? '' : undefined}>
      {hasLost && <b>{labels.out}</b>}
      <b className="minofall-place">{labels.placeName(place)}</b>
      {isOwn && status === 'playing' && <EndRound />}
    </div>
  );
}
