import type { Action } from '@minofall/engine';
import type { ComponentPropsWithoutRef, MouseEvent } from 'react';
import type { TetrisCommand } from '../../runtime/commands';
import { runCommand } from '../../runtime/controls';
import { isOffered } from '../../runtime/offers';
import { IconButton } from '../buttons';
import buttonCss from '../buttons.css?inline';
import { definePart } from '../part';
import { useConfig, useLabels, useRuntime, useTetris, useTetrisControls, useView } from '../scope';
import { commandStrings } from '../strings';
import toolbarCss from './toolbar.css?inline';

function useIsOffered(command: TetrisCommand): boolean {
  const rules = useTetris((state) => state.rules);
  const game = useView((view) => view.game);
  return useConfig((config) => isOffered(command, rules, config, game));
}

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
  const offersPause = useIsOffered('pause');
  const offersBot = useIsOffered('toggleMode');
  const offersSound = useIsOffered('toggleSound');
  const offersHint = useIsOffered('hint');
  const offersUndo = useIsOffered('undo');
  const canUndo = useTetris((state) => state.canUndo);
  const canRedo = useTetris((state) => state.canRedo);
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
  const offersStyle = offersBot && isAuto && !!botStyle;

  return (
    <div {...props}>
      {offersPause && (
        <IconButton
          icon="pause"
          label={labels.pause}
          aria-pressed={status === 'paused'}
          disabled={status === 'over'}
          {...runs('pause')}
        />
      )}
      {offersBot && (
        <IconButton
          icon="toggleMode"
          label={labels.toggleMode}
          aria-pressed={isAuto}
          {...runs('toggleMode')}
        />
      )}
      {offersSound && (
        <IconButton
          icon="toggleSound"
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
      {offersHint && !offersStyle && (
        <IconButton icon="hint" label={labels.hint} {...runs('hint')} />
      )}
      {offersUndo && (
        // A button that became `disabled` while it had focus would drop focus out of the game.
        <div className="minofall-undo">
          <IconButton icon="undo" label={labels.undo} aria-disabled={!canUndo} {...runs('undo')} />
          <IconButton icon="redo" label={labels.redo} aria-disabled={!canRedo} {...runs('redo')} />
        </div>
      )}
    </div>
  );
});
