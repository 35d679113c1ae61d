import type { Action } from '@minofall/engine';
import type { ComponentPropsWithoutRef } from 'react';
import { IconButton } from '../parts/buttons';
import { definePart } from '../parts/part';
import { useScope, useTetris, useTetrisLabels, useView } from '../parts/scope';
import { runCommand } from '../runtime/controls';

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

/** Buttons for a finger, shown on touch devices once a game is on. Moves repeat while held. */
export const TetrisTouchControls = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisTouchControls', 'minofall-touch', (props) => {
  const { seat, handle } = useScope();
  const { release, focus } = handle;
  const labels = useTetrisLabels();
  const hasGame = useView(({ status }) => status !== 'ready');
  const { actions, onlyDirection } = useTetris((state) => state.rules);
  const needless = onlyDirection && (onlyDirection === 'cw' ? 'rotateCcw' : 'rotateCw');
  const shown = ORDER.filter((action) => actions.includes(action) && action !== needless);
  return (
    <div {...props}>
      {hasGame &&
        shown.map((action) => (
          <IconButton
            key={action}
            icon={action}
            label={labels[action === 'rotateCcw' && onlyDirection ? 'rotateCw' : action]}
            tabIndex={-1}
            data-command={action}
            // The bot may light this button before React has hydrated it.
            suppressHydrationWarning
            onPointerDown={() => {
              focus();
              runCommand(seat, action);
            }}
            onPointerUp={() => release(action)}
            onPointerLeave={() => release(action)}
            onMouseDown={(event) => event.preventDefault()}
            onContextMenu={(event) => event.preventDefault()}
            onClick={({ detail }) => {
              // A screen reader or switch clicks without a pointer.
              if (detail) return;
              runCommand(seat, action);
              release(action);
            }}
          />
        ))}
    </div>
  );
});
