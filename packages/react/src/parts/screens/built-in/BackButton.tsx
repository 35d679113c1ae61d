import type { ReactNode } from 'react';
import { TetrisButton, useTetrisControls, useTetrisLabels } from '../kit';

/** Closes the settings, the help or the scores. */
export function BackButton(): ReactNode {
  return (
    <TetrisButton primary onClick={useTetrisControls().closeScreen}>
      {useTetrisLabels().back}
    </TetrisButton>
  );
}
