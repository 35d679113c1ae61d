import { isAction, isDirection, type TetrisCommand } from '../../runtime/commands';
import { type Cleanup, combine, isInField, isOnButton } from '../../runtime/dom';
import { isEscapeForDialog } from '../../runtime/focus/dialog';
import { moveFocus, moveInRow } from '../../runtime/focus/menu-focus';
import { focusHostScreen } from '../../runtime/focus/screen-focus';
import type { HeldInputs } from '../../runtime/input/held';
import { bindingContextOf, bindKeys } from '../../runtime/input/keymap';
import { createEscapeFilter, createMashFilter } from '../../runtime/input/mashing';
import type { Runtime } from '../../runtime/runtime';
import { isHostScreen } from '../../runtime/state';
import { watch } from '../../runtime/store';
import {
  activatesButtons,
  isForBrowser,
  isForScreen,
  mayBeginName,
  movesFocus,
} from './key-events';
import { listenToTrueKeys } from './key-quirks';

/** Gets the first look at a key, and returns whether it has taken it. */
type Interceptor = (event: KeyboardEvent) => boolean;

/** These commands also work on the start, pause and result screens. */
const ON_EVERY_SCREEN: readonly TetrisCommand[] = [
  'toggleSound',
  'toggleMode',
  'undo',
  'redo',
  'restart',
  'help',
];

/** Nobody sees the end of a game and begins to type a name sooner than this. */
const TYPING_AFTER_MS = 300;

/** Listens on the game's own element, so keys act only while focus is inside it. */
export function listenToKeys(
  runtime: Runtime,
  root: HTMLElement,
  held: HeldInputs,
  intercept: Interceptor,
): Cleanup {
  // The game keeps a key that it took until that key comes up, whatever screen follows.
  const takenKeys = new Set<string>();
  /** The keys used in play. Only these count as mashing in a field of the result screen. */
  const keysOfThisGame = new Set<string>();
  const mashing = createMashFilter(runtime);
  const escapes = createEscapeFilter(root);
  /** Whether the player has moved focus on this screen, as to a button that Enter is to press. */
  let hasMovedFocus = false;
  /** Worked out at the first key after a change of the props, the settings or the game. */
  let bindings: Map<string, TetrisCommand> | undefined;

  function commandOf(code: string): TetrisCommand | undefined {
    bindings ??= bindKeys(bindingContextOf(runtime));
    return bindings.get(code);
  }

  function take(event: KeyboardEvent): void {
    takenKeys.add(event.code);
    event.preventDefault();
  }

  function run(event: KeyboardEvent, command: TetrisCommand): void {
    take(event);
    // A direction that went down before the game had focus is known only by its repeats.
    const isNew = !event.repeat || (isDirection(command) && !held.has(event.code));
    if (isNew) held.press(event.code, command);
  }

  /** A key in a game that is in play or paused. */
  function onGameKey(event: KeyboardEvent, bound: TetrisCommand | undefined): void {
    if (isInField(event) || (activatesButtons(event) && isOnButton(event))) return;
    const isPaused = runtime.view.get().status === 'paused';
    const command = bound ?? (isPaused && event.code === 'Enter' ? 'pause' : undefined);
    if (!command || (isPaused && isAction(command))) return;
    const isPageKey = isAction(command) || event.code === 'Escape';
    if (isPageKey && !runtime.config.get().takesPageKeys) return;
    if (isPaused && event.code === 'Escape' && isEscapeForDialog(runtime, root)) return;
    // The Esc that ends Quatris backs out of a pause, as it does in every other game.
    if (command !== 'end' || event.code !== 'Escape') run(event, command);
    else if (isPaused) run(event, 'pause');
    else if (escapes.isEcho()) take(event);
    else run(event, command);
  }

  /** Whether the boss key must leave this press to a screen. Only a paused game has to be hidden. */
  function yieldsToScreen(event: KeyboardEvent): boolean {
    if (runtime.view.get().status !== 'paused' || isInField(event)) return isForScreen(event);
    return activatesButtons(event) && isOnButton(event) && hasMovedFocus;
  }

  /** Whether a key on the result screen is left over from the game that has just ended. */
  function isMashed(event: KeyboardEvent, command: TetrisCommand | undefined): boolean {
    if (!isInField(event)) return isAction(command) && mashing.swallows();
    const wasPlayed = isAction(command) && keysOfThisGame.has(event.code);
    const quietMs = mayBeginName(event) ? TYPING_AFTER_MS : undefined;
    if (wasPlayed && mashing.swallows(quietMs)) return true;
    mashing.stop();
    return false;
  }

  /** Enter or Space on the game itself, before a game or after one. */
  function onStartKey(event: KeyboardEvent): void {
    const { screen } = runtime.view.get();
    // With no overlay, the host may be showing a result, which the drop key must not dismiss.
    const isOverHostContent = screen === 'result' && !root.querySelector('.minofall-overlay');
    if (isHostScreen(screen, runtime.config.get())) {
      if (event.code === 'Space') return;
      take(event);
      focusHostScreen(root);
    } else if (event.code !== 'Space' || !isOverHostContent) {
      take(event);
      runtime.start();
    }
  }

  /** The arrows move focus around a built-in menu. Returns whether they have. */
  function navigate(event: KeyboardEvent): boolean {
    const { screen } = runtime.view.get();
    const isBuiltIn = screen !== 'result' && !isHostScreen(screen, runtime.config.get());
    const isMenu =
      !!runtime.subscreen.get().name || (isBuiltIn && !!root.querySelector('.minofall-card'));
    const isOnHostField = isInField(event) && !(event.target as Element).closest('.minofall-card');
    if (!isMenu || isOnHostField || !event.code.startsWith('Arrow')) return false;
    const step = event.code === 'ArrowUp' || event.code === 'ArrowLeft' ? -1 : 1;
    if (event.code === 'ArrowUp' || event.code === 'ArrowDown') moveFocus(root, step);
    else if (!moveInRow(root, step)) return false;
    event.preventDefault();
    return true;
  }

  function onSubscreenKey(event: KeyboardEvent, command: TetrisCommand | undefined): void {
    const closesHelp = command === 'help' && runtime.subscreen.get().name === 'help';
    if (event.code === 'Escape' || (closesHelp && !isForScreen(event))) {
      take(event);
      runtime.subscreen.show(null);
    } else {
      navigate(event);
    }
  }

  /** A key on the start, pause or result screen, or on one that is open over it. */
  function onScreenKey(event: KeyboardEvent, command: TetrisCommand | undefined): void {
    const { status } = runtime.view.get();
    const isForGame = !!command && !isInField(event) && !activatesButtons(event);
    held.note(event.code, command);
    // A held Enter would press the button of one screen after another.
    const isHeldEnter = event.repeat && event.key === 'Enter';
    if (isHeldEnter || (status === 'over' && isMashed(event, command))) {
      take(event);
    } else if (command === 'boss' && !yieldsToScreen(event)) {
      run(event, command);
    } else if (runtime.subscreen.get().name) {
      onSubscreenKey(event, command);
    } else if (isForGame && ON_EVERY_SCREEN.includes(command)) {
      run(event, command);
    } else if (navigate(event)) {
      return;
    } else if (status === 'paused') {
      onGameKey(event, command);
    } else if (event.target === root && activatesButtons(event) && !event.repeat) {
      onStartKey(event);
    }
  }

  function isGrabbed(code: string, isDown: boolean): boolean {
    return runtime.subscreen.offer({
      device: 'keyboard',
      id: code,
      command: commandOf(code),
      isDown,
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { code } = event;
    // Its last keyup may have happened while focus was somewhere else.
    if (!event.repeat) takenKeys.delete(code);
    if (movesFocus(event)) hasMovedFocus = true;
    if (event.key === 'Tab' || event.isComposing || event.defaultPrevented) return;
    if (!event.repeat && isGrabbed(code, true)) {
      take(event);
      return;
    }
    const command = commandOf(code);
    if (isForBrowser(event, (key) => takenKeys.has(key) || (key === code && !!command))) return;
    if (takenKeys.has(code) || intercept(event)) {
      take(event);
    } else if (runtime.view.get().status === 'playing') {
      keysOfThisGame.add(code);
      onGameKey(event, command);
    } else {
      onScreenKey(event, command);
    }
  }

  function onKeyUp(code: string, event: KeyboardEvent): void {
    // Firefox clicks a focused button when Space comes up.
    if (takenKeys.delete(code)) event.preventDefault();
    isGrabbed(code, false);
    // macOS reports no key as coming up while Cmd is down.
    if (event.key === 'Meta') held.releaseAll();
    else held.release(code);
  }

  return combine(
    listenToTrueKeys(runtime, root, { down: onKeyDown, up: onKeyUp }),
    watch([runtime.config, runtime.view, runtime.subscreen], () => {
      bindings = undefined;
    }),
    watch([runtime.view, runtime.subscreen], () => {
      hasMovedFocus = false;
    }),
    mashing.detach,
    escapes.detach,
    runtime.events.subscribe(({ type }) => type === 'start' && keysOfThisGame.clear()),
  );
}
