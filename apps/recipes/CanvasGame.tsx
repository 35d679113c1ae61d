import { TetrisOverlay, TetrisRoot, type TetrisState, useTetris } from '@minofall/react';
import { type ReactNode, useEffect, useRef } from 'react';

/** Twice the size on screen, so that it stays sharp on a dense display. */
const CELL = 48;

function drawBead(context: CanvasRenderingContext2D, x: number, y: number, color: number): void {
  context.fillStyle = `hsl(${color * 47} 85% 65%)`;
  context.beginPath();
  context.arc((x + 0.5) * CELL, (y + 0.5) * CELL, CELL * 0.46, 0, 2 * Math.PI);
  context.fill();
}

function draw(context: CanvasRenderingContext2D, { board, piece }: TetrisState): void {
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  for (const [y, row] of board.entries()) {
    for (const [x, block] of row.entries()) if (block) drawBead(context, x, y, block.color);
  }
  if (!piece) return;
  for (const { x, y } of piece.cells) drawBead(context, piece.x + x, piece.y + y, piece.color);
}

function Beads(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const state = useTetris((state) => state);
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (context) draw(context, state);
  }, [state]);
  return (
    <>
      <canvas
        ref={canvas}
        width={state.rules.width * CELL}
        height={state.rules.height * CELL}
        style={{ width: 240, borderRadius: 12, background: '#05060d' }}
      />
      <div>{state.score} points</div>
    </>
  );
}

/** The root still runs the clock, reads the keys and speaks to screen readers. */
export function CanvasGame(): ReactNode {
  return (
    <TetrisRoot
      theme="dark"
      highScores={false}
      style={{ width: 320, marginInline: 'auto', padding: 16, textAlign: 'center' }}
    >
      <Beads />
      <TetrisOverlay />
    </TetrisRoot>
  );
}
