import type { Action } from '@minofall/engine';
import type { ComponentPropsWithoutRef } from 'react';
import { useBotPress } from '../hooks/use-bot-press';
import { useTetris, useTetrisControls } from '../hooks/use-tetris';
import { useLabels } from '../hooks/use-view';
import { runCommand } from '../session/controls';
import { IconButton } from './IconButton';
import { definePart } from './part';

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

/** Buttons for a finger, shown on touch devices. The moves repeat while they are held. */
export const TetrisTouchControls = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisTouchControls', 'minofall-touch', (props, session) => {
  const labels = useLabels();
  const pressOf = useBotPress();
  const { release, focus } = useTetrisControls();
  const { actions, onlyDirection } = useTetris((state) => state.rules);
  const needless = onlyDirection && (onlyDirection === 'cw' ? 'rotateCcw' : 'rotateCw');
  return (
    <div {...props}>
      {ORDER.filter((action) => actions.includes(action) && action !== needless).map((action) => (
        <IconButton
          key={action}
          icon={action}
          label={labels[action === 'rotateCcw' && onlyDirection ? 'rotateCw' : action]}
          tabIndex={-1}
          data-command={action}
          data-pressed={pressOf(action)}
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
    </div>
  );
});
