import { Tetris } from '@minofall/react';
import { connection } from 'next/server';
import type { ReactNode } from 'react';

export default async function Page(): Promise<ReactNode> {
  await connection();
  return <Tetris nonce={crypto.randomUUID()} />;
}
