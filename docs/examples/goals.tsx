import { Tetris } from '@minofall/react';

export const Race = () => <Tetris goal={{ lines: 40 }} />;
export const TwoMinutes = () => <Tetris limit={{ time: 120_000 }} />;
export const Puzzle = () => (
  <Tetris
    board={['###....###', '####..####', '####..####']}
    queue={['O', 'I']}
    goal={{ emptyBoard: true }}
    limit={{ pieces: 2 }}
    gravity={false}
    undo
  />
);
