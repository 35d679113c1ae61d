import { Tetris } from '@minofall/react';

export const Game = () => <Tetris />;
