import { Tetris, type TetrisProps } from '@minofall/react';
import { type ReactNode, useState } from 'react';
import { pebblesRules } from './pebbles';

export function PebblesSaved(props: TetrisProps): ReactNode {
  const [isOpen, setOpen] = useState(true);
  return (
    <>
      <p>
        <button type="button" onClick={() => setOpen(!isOpen)}>
          {isOpen ? 'Close the game' : 'Open the game'}
        </button>
      </p>
      {isOpen && (
        <Tetris {...props} rules={pebblesRules()} persistKey="pebbles" style={{ height: 440 }} />
      )}
    </>
  );
}
