import { Tetris } from '@minofall/react';
import type { ReactNode } from 'react';
import './not-found.css';

const FOUR_OH_FOUR = [
  '.#.#.###.#.#.',
  '.#.#.#.#.#.#.',
  '.###.#.#.###.',
  '...#.#.#...#.',
  '...#.###...#.',
];

export function NotFound(): ReactNode {
  return (
    <div className="not-found">
      <div>
        <h1>This page fell through a gap</h1>
        <p>There is nothing at this address. While you are here, could you clear the error away?</p>
        <a href="/">Back to the home page</a>
      </div>
      <Tetris
        rules={{ id: 'classic', options: { width: 13, height: 24, ghost: true } }}
        board={FOUR_OH_FOUR}
        labels={{ title: 'Not found', start: 'Clear the 404' }}
        theme="dark"
        menu={false}
        highScores={false}
      />
    </div>
  );
}
