// How the host's calls reach a runtime.

import type { Action } from '@minofall/engine';
import type { CallQueue } from './call-queue';
import { attempt, openScreen } from './controls';
import { focusQuietly } from './dom';
import type { Runtime } from './runtime';
import type { TetrisState } from './state';
import type { TetrisSubscreen } from './subscreen';

/** Controls a game from outside: the `ref` of `<Tetris>`, and what `useTetrisControls` returns. */
export interface TetrisHandle {
  /** Starts a game, unless one is in play or paused. Like the others, it leaves focus alone. */
  start(): void;
  /** Drops the current game and starts a new one with the same settings. */
  restart(): void;
  /** Pauses a game that is in play. */
  pause(): void;
  /** Goes on with a paused game. */
  resume(): void;
  /** Ends the game early, keeping its score. */
  end(): void;
  /** Drops the current game without a result, and shows the start screen. */
  quit(): void;
  /** Opens the settings, help, high scores or review over the current screen, pausing first. */
  openScreen(name: TetrisSubscreen): void;
  /** Goes back to the screen from before `openScreen`. */
  closeScreen(): void;
  /** Gives the game the keyboard. */
  focus(): void;
  /** One action, now. */
  dispatch(action: Action): void;
  /** Holds an action down, as a key would, until `release`. */
  press(action: Action): void;
  /** Lets go of an action that `press` holds. */
  release(action: Action): void;
  /** Takes back the last piece, also from the result screen. Needs the prop `undo`. */
  undo(): void;
  /** Puts back the piece that `undo` took. */
  redo(): void;
  getState(): TetrisState;
  /** Whole milliseconds of play in the current game; 0 on the start screen. */
  getTime(): number;
}

export function createHandle(runtime: Runtime, queue: CallQueue): TetrisHandle {
  const pressed = new Set<Action>();

  function inTurn<Values extends unknown[]>(call: (...values: Values) => void): typeof call {
    return (...values) => queue.inTurn(() => call(...values));
  }

  const afterRender = (call: () => void) => (): void => queue.afterRender(call);

  /** A read cannot wait. */
  const upToDate =
    <T>(read: () => T) =>
    (): T => {
      queue.flush();
      return read();
    };

  return {
    start: afterRender(() => {
      const { status } = runtime.view.get();
      if (status === 'ready' || status === 'over') runtime.start();
    }),
    restart: afterRender(() => runtime.start()),
    pause: inTurn(() => runtime.requestPause(true)),
    resume: inTurn(() => runtime.requestPause(false)),
    end: inTurn(() => runtime.end()),
    quit: inTurn(() => runtime.quit()),
    openScreen: inTurn((name) => openScreen(runtime, name)),
    closeScreen: inTurn(() => runtime.subscreen.show(null)),
    focus: () => focusQuietly(runtime.root.current),
    dispatch: inTurn((action) => attempt(runtime, action, () => runtime.input('dispatch', action))),
    press: inTurn((action) => {
      const press = (): void => runtime.input('press', action);
      const isDown = pressed.has(action);
      pressed.add(action);
      if (isDown) press();
      else attempt(runtime, action, press);
    }),
    release: inTurn((action) => {
      pressed.delete(action);
      runtime.input('release', action);
    }),
    undo: inTurn(() => runtime.game?.undo()),
    redo: inTurn(() => runtime.game?.redo()),
    getState: upToDate(runtime.state.get),
    getTime: upToDate(() => runtime.seat.source.getStats().time),
  };
}
