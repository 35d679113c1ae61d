import type { Action } from '@minofall/engine';
import type { ComponentPropsWithoutRef, MouseEvent } from 'react';
import type { TetrisCommand } from '../../runtime/commands';
import { runCommand } from '../../runtime/controls';
import { IconButton } from '../buttons';
import buttonCss from '../buttons.css?inline';
import { definePart } from '../part';
import {
  useIsOffered,
  usePreference,
  useScope,
  useTetris,
  useTetrisLabels,
  useView,
} from '../scope';
import toolbarCss from './toolbar.css?inline';

/** Buttons for a pause, auto play and its style, sound, a hint, undo and redo, once a game is on. */
export const TetrisToolbar = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisToolbar', 'minofall-toolbar', [toolbarCss, buttonCss], (props) => {
  const { seat, handle } = useScope();
  const labels = useTetrisLabels();
  const status = useView(({ status }) => status);
  const isAuto = usePreference(({ mode }) => mode === 'auto');
  const botStyle = usePreference(({ botStyle }) => botStyle);
  const soundOn = usePreference(({ soundOn }) => soundOn);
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
    ...clicks(() => runCommand(seat, command)),
  });
  const isAttacking = botStyle === 'attack';
  const offersStyle = offersBot && isAuto && !!botStyle;

  return (
    <div {...props}>
      <IconButton
        icon="pause"
        label={labels.pause}
        aria-pressed={status === 'paused'}
        disabled={status === 'over'}
        {...runs('pause')}
      />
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
          {...clicks(() =>
            seat.preferences.choose({ botStyle: isAttacking ? 'survive' : 'attack' }),
          )}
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
