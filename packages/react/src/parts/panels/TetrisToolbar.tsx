import type { Action } from '@minofall/engine';
import type { ComponentPropsWithoutRef, MouseEvent } from 'react';
import type { TetrisCommand } from '../../runtime/commands';
import { runCommand } from '../../runtime/controls';
import { IconButton } from '../buttons';
import buttonCss from '../buttons.css?inline';
import { definePart } from '../part';
import { useConfig, useLabels, useRuntime, useScene, useTetrisControls, useView } from '../scope';
import { commandStrings } from '../strings';
import { useButtonCaptions } from '../use-button-captions';
import toolbarCss from './toolbar.css?inline';
import { useTools } from './use-tools';

/** Buttons for a pause, auto play and its style, sound, a hint, undo and redo, once a game is on. */
export const TetrisToolbar = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisToolbar', 'minofall-toolbar', [toolbarCss, buttonCss], (props) => {
  const runtime = useRuntime();
  const handle = useTetrisControls();
  const labels = useLabels(commandStrings);
  const status = useView(({ status }) => status);
  const isAuto = useConfig(({ mode }) => mode === 'auto');
  const botStyle = useConfig(({ botStyle }) => botStyle);
  const soundOn = useConfig(({ soundOn }) => soundOn);
  const tools = useTools();
  const captions = useButtonCaptions();
  const canUndo = useScene((scene) => scene.canUndo);
  const canRedo = useScene((scene) => scene.canRedo);
  if (status === 'ready') return <div {...props} />;

  const clicks = (act: () => void) => ({
    onClick({ detail }: MouseEvent): void {
      // After a click or tap, Space should drop a piece and not press this button again.
      if (detail) handle.focus();
      act();
    },
  });
  const runs = (command: Exclude<TetrisCommand, Action>) => ({
    'data-command': command,
    ...clicks(() => runCommand(runtime, command)),
  });
  const isAttacking = botStyle === 'attack';
  const offersStyle = tools.includes('toggleMode') && isAuto && !!botStyle;

  return (
    <div {...captions} {...props}>
      {tools.includes('pause') && (
        <IconButton
          icon="pause"
          label={labels.pause}
          aria-pressed={status === 'paused'}
          disabled={status === 'over'}
          {...runs('pause')}
        />
      )}
      {tools.includes('toggleMode') && (
        <IconButton
          icon="toggleMode"
          label={labels.toggleMode}
          aria-pressed={isAuto}
          {...runs('toggleMode')}
        />
      )}
      {tools.includes('toggleSound') && (
        <IconButton
          icon={soundOn ? 'toggleSound' : 'muted'}
          label={labels.toggleSound}
          aria-pressed={soundOn}
          {...runs('toggleSound')}
        />
      )}
      {/* A watcher needs no hint, and a small box has no room for both buttons. */}
      {offersStyle && (
        <IconButton
          icon="points"
          label={labels.playForPoints}
          aria-pressed={isAttacking}
          {...clicks(() => runtime.config.choose({ botStyle: isAttacking ? 'survive' : 'attack' }))}
        />
      )}
      {tools.includes('hint') && !offersStyle && (
        <IconButton icon="hint" label={labels.hint} {...runs('hint')} />
      )}
      {tools.includes('undo') && (
        // A button that became `disabled` while it had focus would drop focus out of the game.
        <div className="minofall-undo">
          <IconButton icon="undo" label={labels.undo} aria-disabled={!canUndo} {...runs('undo')} />
          <IconButton icon="redo" label={labels.redo} aria-disabled={!canRedo} {...runs('redo')} />
        </div>
      )}
    </div>
  );
});
