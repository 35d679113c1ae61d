import type { Action } from '@minofall/engine';
import type { ReactNode } from 'react';
import { useTetris, useTetrisControls } from '../../hooks/use-tetris';
import { useLabels, useSession } from '../../hooks/use-view';
import { IconButton } from '../../parts/IconButton';
import { runCommand } from '../../session/controls';

// Moves under the left thumb, turns and the drop under the right.
const ORDER: readonly Action[] = [
  'left',
  'softDrop',
  'right',
  'hold',
  'togglePreview',
  'speedUp',
  'rotateCcw',
  'rotateCw',
  'hardDrop',
];

export function TouchButtons(): ReactNode {
  const session = useSession();
  const labels = useLabels();
  const { release, focus } = useTetrisControls();
  const { actions, onlyDirection } = useTetris((state) => state.rules);
  const needless = onlyDirection && (onlyDirection === 'cw' ? 'rotateCcw' : 'rotateCw');
  return (
    <>
      {ORDER.filter((action) => actions.includes(action) && action !== needless).map((action) => (
        <IconButton
          key={action}
          icon={action}
          label={labels[action === 'rotateCcw' && onlyDirection ? 'rotateCw' : action]}
          tabIndex={-1}
          data-command={action}
          onPointerDown={() => {
            focus();
            runCommand(session, action);
          }}
          onPointerUp={() => release(action)}
          onPointerLeave={() => release(action)}
          onMouseDown={(event) => event.preventDefault()}
          onContextMenu={(event) => event.preventDefault()}
          onClick={({ detail }) => {
            // A screen reader or switch clicks without a pointer.
            if (detail) return;
            runCommand(session, action);
            release(action);
          }}
        />
      ))}
    </>
  );
}
