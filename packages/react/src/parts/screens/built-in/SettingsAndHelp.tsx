import type { ReactNode } from 'react';
import { TetrisButton, useTetrisControls, useTetrisLabels, useTetrisMenu } from '../kit';

/** Children go in the same row, ahead of the two buttons. */
export function SettingsAndHelp({ children }: { readonly children?: ReactNode }): ReactNode {
  const labels = useTetrisLabels();
  const { openScreen } = useTetrisControls();
  const { hasSettings } = useTetrisMenu();
  return (
    <div className="minofall-actions">
      {children}
      {hasSettings && (
        <TetrisButton onClick={() => openScreen('settings')}>{labels.settings}</TetrisButton>
      )}
      <TetrisButton onClick={() => openScreen('help')}>{labels.help}</TetrisButton>
    </div>
  );
}
