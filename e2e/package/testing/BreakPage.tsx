import { Tetris, type TetrisHandle, type TetrisProps } from '@minofall/react';
import { useRef, useState } from 'react';

export function BreakPage({ deal }: { deal?: TetrisProps }) {
  const game = useRef<TetrisHandle>(null);
  const [rows, setRows] = useState(0);
  const [replay, setReplay] = useState('');
  return (
    <main>
      <Tetris
        {...deal}
        ref={game}
        limit={{ time: 30_000 }}
        onLineClear={({ count }) => setRows((before) => before + count)}
        onGameOver={(result) => result.getReplay().then(setReplay)}
      />
      <p>Rows cleared: {rows}</p>
      <button type="button" onClick={() => game.current?.end()}>
        Give up
      </button>
      {replay && <a href={`/watch#${replay}`}>Watch again</a>}
    </main>
  );
}
