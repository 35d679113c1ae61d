import { classicRules } from '@minofall/engine';
import { Tetris, type TetrisHandle } from '@minofall/react';
import { createRef } from 'react';
import { nextFrame, offer } from './harness.ts';

const query = new URLSearchParams(location.search);
const width = Number(query.get('width'));
const height = Number(query.get('height'));
const handle = createRef<TetrisHandle>();
let dropped = 0;

/** Spreads the pieces across the well without clearing rows, so that the stack grows. */
function dropPiece(game: TetrisHandle): void {
  const shift = ((dropped++ * 3) % (width - 1)) - Math.floor(width / 2) + 1;
  for (let step = 0; step < Math.abs(shift); step++) game.dispatch(shift < 0 ? 'left' : 'right');
  game.dispatch('hardDrop');
}

const isHalfFull = (game: TetrisHandle): boolean =>
  !!game.getState().board[height / 2]?.some(Boolean);

const stacker = {
  /** One piece a frame. A new game starts whenever the well is half full. */
  async drop(pieces: number): Promise<void> {
    const game = handle.current as TetrisHandle;
    for (let piece = 0; piece < pieces; piece++) {
      if (isHalfFull(game)) game.restart();
      dropPiece(game);
      await nextFrame();
    }
  },
  async fillHalf(): Promise<void> {
    const game = handle.current as TetrisHandle;
    game.restart();
    while (!isHalfFull(game)) dropPiece(game);
    await nextFrame();
    await nextFrame();
  },
};

declare global {
  var well: typeof stacker;
}

globalThis.well = stacker;
offer(<Tetris ref={handle} rules={classicRules({ width, height })} seed={1} autoStart autoFocus />);
