import { classicRules, type GameEvent } from '@minofall/engine';
import {
  TetrisBoard,
  TetrisKeyHelp,
  TetrisNext,
  TetrisRoot,
  TetrisTouchControls,
  useTetris,
  useTetrisControls,
} from '@minofall/react';
import { type ReactNode, useEffect, useState } from 'react';
import './puzzle.css';

const BOARD = ['#...#..###', '##.##..###', '######....'];
const QUEUE = ['T', 'O', 'I'];

function Task({ placed }: { placed: number }): ReactNode {
  const { end, restart, focus } = useTetrisControls();
  const isSolved = useTetris((state) => state.lines === BOARD.length);
  const left = Math.max(0, QUEUE.length - placed);
  useEffect(() => {
    if (!left) end();
  }, [left, end]);

  function tryAgain(): void {
    restart();
    focus();
  }

  const verdict = isSolved ? 'Solved!' : 'Not quite.';
  return (
    <>
      <strong>Clear the board</strong>
      <output>{left ? `Pieces left: ${left}` : verdict}</output>
      <button type="button" onClick={tryAgain}>
        Start over
      </button>
    </>
  );
}

export function Puzzle(): ReactNode {
  const [placed, setPlaced] = useState(0);

  function countLocks({ type }: GameEvent): void {
    if (type === 'lock') setPlaced((count) => count + 1);
  }

  return (
    <TetrisRoot
      className="puzzle"
      rules={classicRules({ height: 12, ghost: true })}
      board={BOARD}
      queue={QUEUE}
      gravity={false}
      autoStart
      highScores={false}
      keymap={{ pause: [], toggleMode: [] }}
      sound={false}
      // Nothing falls by itself, so there is no need to pause when the focus leaves.
      paused={false}
      onPausedChange={() => {}}
      onStart={() => setPlaced(0)}
      onEvent={countLocks}
    >
      <TetrisBoard width={300} />
      <div className="puzzle-task">
        <Task placed={placed} />
        {placed < QUEUE.length - 1 && <TetrisNext />}
      </div>
      <TetrisKeyHelp />
      <TetrisTouchControls />
    </TetrisRoot>
  );
}
