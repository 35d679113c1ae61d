import { Tetris } from '@minofall/react';
import '@minofall/react/styles.css';
import type { ReactNode } from 'react';

export default function Unlayered(): ReactNode {
  return <Tetris unstyled theme="inherit" />;
}
