// How the host's calls and the player's commands reach a seat.
import type { Action } from '@minofall/engine';
import { oneOf } from './checks';
import { isAction, type TetrisCommand } from './commands';
import { isOffered } from './offers';
import { warnsFirst } from './ranking-warning';
import type { Seat } from './seat';
import type { TetrisState } from './seat-state';
import { hasSettings } from './settings-in-force';
import { SUBSCREENS, type TetrisSubscreen } from './subscreen';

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
  /** Opens the settings, the help or the high scores over the current screen, pausing first. */
  openScreen(name: TetrisSubscreen): void;
  closeScreen(): void;
  /** Gives the game the keyboard. */
  focus(): void;
  /** One action, now. */
  dispatch(action: Action): void;
  /** Holds an action down, as a key would, until `release`. */
  press(action: Action): void;
  release(action: Action): void;
  /** Takes back the last piece, also from the result screen. Needs the prop `undo`. */
  undo(): void;
  redo(): void;
  getState(): TetrisState;
  /** Whole milliseconds of play in the current game; 0 on the start screen. */
  getTime(): number;
}

function openScreen(seat: Seat, name: TetrisSubscreen): void {
  oneOf(SUBSCREENS)('the screen of openScreen', name);
  if (name === 'settings' && !hasSettings(seat.preferences.newestProps())) return;
  seat.subscreen.show(name);
  if (seat.subscreen.get().name) seat.requestPause(true);
}

/** Call this just before an action. The engine has no event for one that it refuses. */
export function noteAttempt(seat: Seat, action: Action): void {
  seat.catchUp();
  seat.events.emit({ type: 'command', command: action });
}

export function createHandle(seat: Seat, focus: () => void): TetrisHandle {
  const pressed = new Set<Action>();
  return {
    start() {
      const { status } = seat.view.get();
      if (status === 'ready' || status === 'over') seat.start();
    },
    restart: () => seat.start(),
    pause: () => seat.requestPause(true),
    resume: () => seat.requestPause(false),
    end: () => seat.game?.end(),
    quit: () => seat.quit(),
    openScreen: (name) => openScreen(seat, name),
    closeScreen: () => seat.subscreen.show(null),
    focus,
    dispatch(action) {
      if (isAction(action)) noteAttempt(seat, action);
      seat.input('dispatch', action);
    },
    press(action) {
      if (isAction(action) && !pressed.has(action)) noteAttempt(seat, action);
      pressed.add(action);
      seat.input('press', action);
    },
    release(action) {
      pressed.delete(action);
      seat.input('release', action);
    },
    undo: () => seat.game?.undo(),
    redo: () => seat.game?.redo(),
    getState: seat.state.get,
    getTime: () => seat.game?.getTime() ?? seat.stats.get().time,
  };
}

/** Carries out what a key or button stands for, other than an action of the game. */
export function runCommand(seat: Seat, command: Exclude<TetrisCommand, Action>): void {
  const { preferences } = seat;
  if (!isOffered(command, seat.state.get().rules, preferences.get().props, seat.game)) return;
  if (warnsFirst(seat, command)) return;
  if (command === 'pause') {
    seat.requestPause(seat.view.get().status === 'playing');
  } else if (command === 'end' || command === 'undo' || command === 'redo') {
    seat.game?.[command]();
  } else if (command === 'help') {
    openScreen(seat, 'help');
  } else if (command === 'toggleMode') {
    preferences.choose({ mode: preferences.get().mode === 'auto' ? 'manual' : 'auto' });
  } else if (command === 'toggleSound') {
    preferences.choose({ soundOn: !preferences.get().soundOn });
  } else {
    // The subject that owns the command listens for it.
    seat.events.emit({ type: 'command', command });
  }
}
