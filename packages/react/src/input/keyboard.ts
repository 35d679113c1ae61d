import type { Action } from '@minofall/engine';
import { isAction, type TetrisCommand } from '../runtime/commands';
import { runCommand } from '../runtime/controls';
import { type Cleanup, combine, isInField, isOnButton, listen } from '../runtime/dom';
import type { Seat } from '../runtime/seat';
import { isHostScreen } from '../runtime/seat-state';
import { watch } from '../runtime/store';
import { isEscapeForDialog } from './dialog';
import { bindKeys } from './keymap';
import { createMashFilter } from './mashing';
import { focusHostScreen } from './screen-focus';

/** Gets the first look at a key, and returns whether it has taken it. */
type Interceptor = (event: KeyboardEvent) => boolean;

const ON_EVERY_SCREEN: readonly TetrisCommand[] = ['toggleSound', 'toggleMode', 'undo', 'redo'];

function isForBrowser(event: KeyboardEvent): boolean {
  const { ctrlKey, metaKey, altKey, key, isComposing, defaultPrevented } = event;
  return ctrlKey || metaKey || altKey || key === 'Tab' || isComposing || defaultPrevented;
}

function activatesButtons({ code }: KeyboardEvent): boolean {
  return code === 'Space' || code.endsWith('Enter');
}

/** Listens on the game's own element, so keys act only while focus is inside it. */
export function listenToKeys(seat: Seat, root: HTMLElement, intercept: Interceptor): Cleanup {
  const heldKeys = new Map<string, Action>();
  // The game keeps a key that it took until that key comes up, whatever screen follows.
  const takenKeys = new Set<string>();
  const keysOfThisGame = new Set<string>();
  const mashing = createMashFilter(seat);
  /** Worked out at the first key after a change of the props or the game. */
  let bindings: Map<string, TetrisCommand> | undefined;

  function commandOf(code: string): TetrisCommand | undefined {
    bindings ??= bindKeys(seat.state.get().rules, seat.preferences.get().props, seat.view.get());
    return bindings.get(code);
  }

  function take(event: KeyboardEvent): void {
    takenKeys.add(event.code);
    event.preventDefault();
  }

  function run(event: KeyboardEvent, command: TetrisCommand): void {
    take(event);
    if (!event.repeat) runCommand(seat, command);
  }

  /** A key in a game that is in play or paused. */
  function onGameKey(event: KeyboardEvent, bound: TetrisCommand | undefined): void {
    if (isInField(event) || (isOnButton(event) && activatesButtons(event))) return;
    const isPaused = seat.view.get().status === 'paused';
    const command = bound ?? (isPaused && event.code === 'Enter' ? 'pause' : undefined);
    if (!command || (isPaused && isAction(command))) return;
    const isPageKey = isAction(command) || event.code === 'Escape';
    if (isPageKey && !seat.preferences.get().takesPageKeys) return;
    if (isPaused && event.code === 'Escape' && isEscapeForDialog(seat, root)) return;
    if (isAction(command)) heldKeys.set(event.code, command);
    run(event, command);
  }

  function isMashed(event: KeyboardEvent, command: TetrisCommand | undefined): boolean {
    if (!isInField(event)) return isAction(command) && mashing.swallows();
    // A name may begin with a game key that the player was not using.
    if (isAction(command) && keysOfThisGame.has(event.code) && mashing.swallows()) return true;
    mashing.stop();
    return false;
  }

  /** Enter or Space on the game itself, before a game or after one. */
  function onStartKey(event: KeyboardEvent): void {
    const { screen } = seat.view.get();
    // With no screen of ours, the host may be showing a result, which the drop key must not dismiss.
    const isOverHostContent = screen === 'result' && !root.querySelector('.minofall-overlay');
    if (isHostScreen(screen, seat.preferences.get())) {
      if (event.code === 'Space') return;
      take(event);
      focusHostScreen(root);
    } else if (event.code !== 'Space' || !isOverHostContent) {
      take(event);
      seat.start();
    }
  }

  /** A key on the start, pause or result screen. */
  function onScreenKey(event: KeyboardEvent, command: TetrisCommand | undefined): void {
    const { status } = seat.view.get();
    // A held Enter would press the button of one screen after another.
    const isHeldEnter = event.repeat && event.key === 'Enter';
    if (isHeldEnter || (status === 'over' && isMashed(event, command))) {
      take(event);
    } else if (command && ON_EVERY_SCREEN.includes(command) && !isInField(event)) {
      run(event, command);
    } else if (status === 'paused') {
      onGameKey(event, command);
    } else if (event.target === root && activatesButtons(event) && !event.repeat) {
      onStartKey(event);
    }
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (isForBrowser(event)) return;
    const command = commandOf(event.code);
    if ((event.repeat && takenKeys.has(event.code)) || intercept(event)) {
      take(event);
    } else if (seat.view.get().status === 'playing') {
      keysOfThisGame.add(event.code);
      onGameKey(event, command);
    } else {
      onScreenKey(event, command);
    }
  }

  function release(code: string): void {
    const action = heldKeys.get(code);
    heldKeys.delete(code);
    if (action && ![...heldKeys.values()].includes(action)) seat.input('release', action);
  }

  function onKeyUp(event: KeyboardEvent): void {
    // Firefox clicks a focused button when Space comes up.
    if (takenKeys.delete(event.code)) event.preventDefault();
    // macOS reports no key as coming up while Cmd is down.
    for (const code of event.key === 'Meta' ? [...heldKeys.keys()] : [event.code]) release(code);
  }

  return combine(
    listen(root, 'keydown', onKeyDown),
    listen(root, 'keyup', onKeyUp),
    watch([seat.preferences, seat.view], () => {
      bindings = undefined;
    }),
    mashing.detach,
    seat.events.subscribe(({ type }) => {
      if (type === 'start') keysOfThisGame.clear();
      if (type === 'start' || type === 'pause') heldKeys.clear();
    }),
  );
}
