import { Tetris, type TetrisStorage } from '@minofall/react';
import { type ReactNode, useState } from 'react';

// Leave `storage` out, and the game outlasts the page, in localStorage.
function createStorage(): TetrisStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
}

export function SavedGame(): ReactNode {
  const [storage] = useState(createStorage);
  const [isOpen, setOpen] = useState(true);
  return (
    <>
      <p>
        <button type="button" onClick={() => setOpen(!isOpen)}>
          {isOpen ? 'Close the game' : 'Open the game'}
        </button>
      </p>
      {isOpen && (
        <Tetris
          rules="modern"
          autoStart
          persistKey="coffee-break"
          storage={storage}
          style={{ height: 440 }}
        />
      )}
    </>
  );
}
