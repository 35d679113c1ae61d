import { Tetris } from '@minofall/react';
import type { ReactNode } from 'react';
import './sunset-theme.css';

/** `theme` gives whatever the variables leave unset, and the colours of the form controls. */
export function SunsetTheme(): ReactNode {
  return <Tetris className="sunset" theme="dark" attract speed={6} highScores={false} />;
}
