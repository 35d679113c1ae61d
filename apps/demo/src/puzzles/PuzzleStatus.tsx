import type { Outcome } from '@minofall/engine';
import type { ReactNode } from 'react';
import { navigate } from '../links/navigation';
import { describeTask, type Puzzle } from './puzzle';
import { ShownStep } from './ShownStep';
import type { Playback } from './use-playback';

/** The button that appears once the puzzle is solved. */
export interface NextLink {
  readonly name: string;
  readonly href: string;
}

interface PuzzleStatusProps {
  readonly puzzle: Puzzle;
  readonly outcome: Outcome | null;
  readonly isSolved: boolean;
  readonly playback: Playback;
  readonly nextLink: NextLink;
}

function messageOf({ puzzle, outcome, isSolved, playback }: PuzzleStatusProps): string {
  if (isSolved) return 'Solved!';
  if (!outcome) return describeTask(puzzle);
  if (playback.isOn || outcome === 'won') return 'That is one way. Now solve it yourself.';
  const cause = outcome === 'outOfPieces' ? 'Out of pieces' : 'No room left';
  return `${cause}. Undo, or retry.`;
}

function focusWithoutScrolling(button: HTMLElement | null): void {
  button?.focus({ preventScroll: true });
}

/** The line over the board: the task, the step being shown, or how the game ended. */
export function PuzzleStatus(props: PuzzleStatusProps): ReactNode {
  const { outcome, isSolved, playback, nextLink } = props;
  const isLost = !!outcome && outcome !== 'won';
  return (
    <div className="puzzle-status" data-solved={isSolved} data-lost={isLost}>
      <div role="status">
        {playback.frame ? <ShownStep frame={playback.frame} /> : messageOf(props)}
      </div>
      {isSolved && (
        <button
          ref={focusWithoutScrolling}
          type="button"
          className="button primary"
          onClick={() => navigate(nextLink.href)}
        >
          {nextLink.name}
        </button>
      )}
    </div>
  );
}
