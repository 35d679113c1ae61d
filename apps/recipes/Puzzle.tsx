import {
  TetrisBoard,
  TetrisKeyHelp,
  TetrisNext,
  TetrisProgress,
  TetrisRoot,
  TetrisTouchControls,
  useTetris,
  useTetrisControls,
} from '@minofall/react';
import type { ReactNode } from 'react';
import './puzzle.css';

const BOARD = ['#...#..###', '##.##..###', '######....'];
const QUEUE = ['T', 'O', 'I'];

function Task(): ReactNode {
  const { undo, restart, focus } = useTetrisControls();
  const outcome = useTetris((state) => state.outcome);
  const withFocus = (action: () => void) => (): void => {
    action();
    focus();
  };
  return (
    <>
      <strong>Clear the board</strong>
      <output>{outcome && (outcome === 'won' ? 'Solved!' : 'Not quite.')}</output>
      <button type="button" onClick={withFocus(undo)}>
        Undo
      </button>
      <button type="button" onClick={withFocus(restart)}>
        Start over
      </button>
    </>
  );
}

export function Puzzle(): ReactNode {
  return (
    <TetrisRoot
      className="puzzle"
      rules={{ id: 'classic', options: { height: 12, ghost: true } }}
      board={BOARD}
      queue={QUEUE}
      goal={{ emptyBoard: true }}
      limit={{ pieces: QUEUE.length }}
      undo
      gravity={false}
      autoStart
      highScores={false}
      bot={false}
      keymap={{ pause: [] }}
      sound={false}
      // Nothing falls by itself, so there is no need to pause when the focus leaves.
      paused={false}
      onPausedChange={() => {}}
    >
      <TetrisBoard width={300} />
      <div className="puzzle-task">
        <Task />
        <TetrisProgress />
        <TetrisNext />
      </div>
      <TetrisKeyHelp className="puzzle-controls" />
      <TetrisTouchControls className="puzzle-controls" />
    </TetrisRoot>
  );
}
