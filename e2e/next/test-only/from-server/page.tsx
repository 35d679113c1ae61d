import { Tetris, TetrisPauseScreen, TetrisStartScreen } from '@minofall/react';
import { connection } from 'next/server';
import type { ReactNode } from 'react';
import { Logo } from './client-logo';

/** React sends a component that waits as a lazy reference, and not as an element. */
async function Offer(): Promise<ReactNode> {
  await new Promise((resolve) => setTimeout(resolve));
  return <p>A free refill</p>;
}

export default async function FromServer(): Promise<ReactNode> {
  await connection();
  const start = <TetrisStartScreen>Welcome back</TetrisStartScreen>;
  const pause = (
    <TetrisPauseScreen>
      <Offer />
    </TetrisPauseScreen>
  );
  return (
    <Tetris
      rules="modern"
      limit={{ pieces: 1 }}
      renderCell={Logo}
      screens={{ start, pause, result: <Offer /> }}
    />
  );
}
