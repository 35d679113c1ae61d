import { Tetris } from '@minofall/react';
import type { ReactNode } from 'react';

export default function Game(): ReactNode {
  return <Tetris theme="inherit" layer="components" className="h-96 bg-sky-100 dark:bg-sky-950" />;
}
