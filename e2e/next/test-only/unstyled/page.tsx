import { Tetris } from '@minofall/react';
import type { ReactNode } from 'react';
import './layered.css';

export default function Unstyled(): ReactNode {
  return <Tetris unstyled theme="inherit" className="h-96 bg-sky-100 dark:bg-sky-950" />;
}
