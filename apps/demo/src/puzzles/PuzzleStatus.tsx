import type { Outcome } from '@minofall/engine';
import type { ReactNode } from 'react';
import { describeTask, type Puzzle } from './puzzle';
import { ShownStep } from './ShownStep';
import type { Playback } from './use-playback';

interface PuzzleStatusProps {
  readonly puzzle: Puzzle;
  readonly outcome: Outcome | null;
  readonly playback: Playback;
}

function messageOf({ puzzle, outcome, playback }: PuzzleStatusProps): string {
  if (!outcome) return describeTask(puzzle);
  if (playback.isOn || outcome === 'won') return 'That is one way. Now solve it yourself.';
  const cause = outcome === 'outOfPieces' ? 'Out of pieces' : 'No room left';
  return `${cause}. Undo, or retry.`;
}

/** The line over the board: the task, the step being shown, or why the game is not solved. */
export function PuzzleStatus(props: PuzzleStatusProps): ReactNode {
  const { outcome, playback } = props;
  return (
    <div className="puzzle-status" role="status" data-lost={!!outcome && outcome !== 'won'}>
      {playback.frame ? <ShownStep frame={playback.frame} /> : messageOf(props)}
    </div>
  );
}
