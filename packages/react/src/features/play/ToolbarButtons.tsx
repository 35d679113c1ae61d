import type { MouseEvent, ReactNode } from 'react';
import { useTetris, useTetrisControls } from '../../hooks/use-tetris';
import { useLabels, useSession, useView } from '../../hooks/use-view';
import type { TetrisCommand } from '../../input/keymap';
import { IconButton } from '../../parts/IconButton';
import { runCommand } from '../../session/controls';

export function ToolbarButtons(): ReactNode {
  const session = useSession();
  const labels = useLabels();
  const { focus } = useTetrisControls();
  const status = useTetris((state) => state.status);
  const isAuto = useTetris((state) => state.mode === 'auto');
  const soundOn = useView((view) => view.soundOn);
  const offersSound = useView((view) => view.options.sound !== false);
  const offersHint = useView((view) => view.options.hint);

  const runs = (command: TetrisCommand) => ({
    'data-command': command,
    onClick({ detail }: MouseEvent): void {
      // After a click or tap, Space should drop a piece and not press this button again.
      if (detail) focus();
      runCommand(session, command);
    },
  });

  return (
    <>
      <IconButton
        icon="pause"
        label={labels.pause}
        aria-pressed={status === 'paused'}
        disabled={status === 'over'}
        {...runs('pause')}
      />
      <IconButton
        icon="toggleMode"
        label={labels.toggleMode}
        aria-pressed={isAuto}
        {...runs('toggleMode')}
      />
      {offersSound && (
        <IconButton
          icon="toggleSound"
          label={labels.toggleSound}
          aria-pressed={soundOn}
          {...runs('toggleSound')}
        />
      )}
      {offersHint && <IconButton icon="hint" label={labels.hint} {...runs('hint')} />}
    </>
  );
}
