import { Tetris } from '@minofall/react';
import type { ReactNode } from 'react';
import './utilities.css';

export function UtilityClasses(): ReactNode {
  return <Tetris layer="components" theme="light" className="h-112 rounded-3xl bg-amber-100" />;
}
