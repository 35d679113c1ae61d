import type { Action } from '@minofall/engine';
import { isAction, type TetrisCommand } from '../input/keymap';
import { focusQuietly } from './dom';
import { withPlayFeature } from './features';
import { keepFocus, quitGame, startGame } from './lifecycle';
import { requestPause } from './pausing';
import { isHandPlaying, type Session, type TetrisState } from './session';

/** Controls a game from outside: the `ref` of `<Tetris>`, and what `useTetrisControls` returns. */
export interface TetrisHandle {
  /** Starts a game, unless one is in play or paused. Like the others, it leaves focus alone. */
  start(): void;
  /** Drops the current game and starts a new one with the same settings. */
  restart(): void;
  pause(): void;
  resume(): void;
  /** Ends the game early, keeping its score. */
  end(): void;
  /** Drops the current game without a result, and shows the start screen. */
  quit(): void;
  /** Gives the game the keyboard. */
  focus(): void;
  /** One action, now. */
  dispatch(action: Action): void;
  /** Holds an action down, as a key would, until `release`. */
  press(action: Action): void;
  release(action: Action): void;
  getState(): TetrisState;
}

export function createHandle(session: Session): TetrisHandle {
  const input = (kind: 'dispatch' | 'press' | 'release') => (action: Action) => {
    session.catchUp?.();
    session.game?.[kind](action);
  };
  return {
    start() {
      const { status } = session.state.get();
      if (status === 'ready' || status === 'over') startGame(session);
    },
    restart: () => startGame(session),
    pause: () => requestPause(session, true),
    resume: () => requestPause(session, false),
    end: () => session.game?.end(),
    quit: () => quitGame(session),
    focus: () => focusQuietly(session.root),
    dispatch: input('dispatch'),
    press: input('press'),
    release: input('release'),
    getState: session.state.get,
  };
}

export function releaseAll({ game }: Session): void {
  for (const action of game?.settings.rules.actions ?? []) game?.release(action);
}

export function setMode(session: Session, mode: TetrisState['mode']): void {
  releaseAll(session);
  // An attract game has no start screen, so a focused one would vanish.
  if (session.options.attract) keepFocus(session);
  session.view.set({ target: null, caption: '' });
  session.state.set({ mode });
}

/** Carries out what a key or button stands for. */
export function runCommand(session: Session, command: TetrisCommand): void {
  if (command === 'pause') {
    requestPause(session, session.state.get().status === 'playing');
  } else if (isAction(command)) {
    session.catchUp?.();
    if (isHandPlaying(session)) session.game?.press(command);
  } else {
    withPlayFeature(session, (play) => play.runOtherCommand(session, command));
  }
}
