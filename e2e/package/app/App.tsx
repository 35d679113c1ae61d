import { classicRules } from '@minofall/engine';
import { Tetris, type TetrisHandle } from '@minofall/react';
import { type ReactNode, useEffect, useRef, useState } from 'react';

export function App(): ReactNode {
  const game = useRef<TetrisHandle>(null);
  const [rows, setRows] = useState(0);
  const [replay, setReplay] = useState('');
  useEffect(() => {
    document.body.dataset.hydrated = '';
  }, []);
  return (
    <main>
      <Tetris
        ref={game}
        rules={classicRules()}
        seed={1}
        board={['########..']}
        queue={['O']}
        onLineClear={() => setRows(1)}
        onGameOver={(result) => result.getReplay().then(setReplay)}
      />
      <button type="button" onClick={() => game.current?.end()}>
        Give up
      </button>
      <p data-testid="rows">{rows}</p>
      <p data-testid="replay">{replay}</p>
    </main>
  );
}
