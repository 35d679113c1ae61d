import type { Outcome } from '@minofall/engine';
import type { ReactNode } from 'react';
import { navigate } from '../links/navigation';
import { describeTask, type Puzzle } from './puzzle';
import { ShownStep } from './ShownStep';
import type { Show } from './use-show';

/** Where a solved puzzle leads. */
export interface Onward {
  readonly name: string;
  readonly href: string;
}

interface PuzzleStatusProps {
  readonly puzzle: Puzzle;
  readonly outcome: Outcome | null;
  readonly isSolved: boolean;
  readonly show: Show;
  readonly onward: Onward;
}

function messageOf({ puzzle, outcome, isSolved, show }: PuzzleStatusProps): string {
  if (isSolved) return 'Solved!';
  if (!outcome) return describeTask(puzzle);
  if (show.isOn || outcome === 'won') return 'That is one way. Now solve it yourself.';
  const cause = outcome === 'outOfPieces' ? 'Out of pieces' : 'No room left';
  return `${cause}. Undo, or retry.`;
}

function focusQuietly(button: HTMLElement | null): void {
  button?.focus({ preventScroll: true });
}

/** The line over the board: the task, the step being shown, or how the game ended. */
export function PuzzleStatus(props: PuzzleStatusProps): ReactNode {
  const { outcome, isSolved, show, onward } = props;
  const isLost = !!outcome && outcome !== 'won';
  return (
    <div className="puzzle-status" data-solved={isSolved} data-lost={isLost}>
      <div role="status">{show.frame ? <ShownStep frame={show.frame} /> : messageOf(props)}</div>
      {isSolved && (
        <button
          ref={focusQuietly}
          type="button"
          className="button primary"
          onClick={() => navigate(onward.href)}
        >
          {onward.name}
        </button>
      )}
    </div>
  );
}
