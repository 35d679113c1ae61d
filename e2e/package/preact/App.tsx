import { Tetris, type TetrisCell, useTetrisControls } from '@minofall/react';
import { useState } from 'preact/hooks';

function Coin({ size }: TetrisCell) {
  return <circle class="coin" cx={size / 2} cy={size / 2} r={size / 2} fill="currentColor" />;
}

function Pause() {
  const { resume } = useTetrisControls();
  return (
    <button type="button" onClick={resume}>
      Back to it
    </button>
  );
}

export function App() {
  const [score, setScore] = useState<number>();
  return (
    <main>
      <Tetris
        rules="modern"
        renderCell={Coin}
        screens={{ pause: <Pause /> }}
        onGameOver={(result) => setScore(result.score)}
      />
      {score !== undefined && <p>Last score: {score}</p>}
    </main>
  );
}
