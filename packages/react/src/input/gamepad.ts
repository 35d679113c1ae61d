import { isAction, type TetrisCommand } from '../runtime/commands';
import { runCommand } from '../runtime/controls';
import {
  type Cleanup,
  combine,
  focusedNear,
  focusQuietly,
  hasFocus,
  listen,
  windowOf,
} from '../runtime/dom';
import type { Seat } from '../runtime/seat';
import { isHostScreen } from '../runtime/seat-state';
import { createMashFilter } from './mashing';
import { CONTROLS, focusHostScreen } from './screen-focus';

// By index in the standard mapping.
const BUTTONS: Readonly<Record<number, TetrisCommand>> = {
  0: 'rotateCw',
  1: 'rotateCcw',
  2: 'togglePreview',
  3: 'speedUp',
  4: 'hold',
  5: 'hold',
  6: 'undo',
  7: 'redo',
  8: 'toggleMode',
  9: 'pause',
  12: 'hardDrop',
  13: 'softDrop',
  14: 'left',
  15: 'right',
};
const STICK_THRESHOLD = 0.6;

function readCommands(pads: readonly Gamepad[]): Set<TetrisCommand> {
  const commands = new Set<TetrisCommand>();
  for (const { buttons, axes } of pads) {
    for (const [index, { pressed }] of buttons.entries()) {
      const command = BUTTONS[index];
      if (pressed && command) commands.add(command);
    }
    const [x = 0, y = 0] = axes;
    if (Math.abs(x) > STICK_THRESHOLD) commands.add(x < 0 ? 'left' : 'right');
    if (y > STICK_THRESHOLD) commands.add('softDrop');
  }
  return commands;
}

/** Up and down move between controls, left and right move a slider, the first button clicks. */
function workMenu(seat: Seat, root: HTMLElement, command: TetrisCommand): void {
  const controls = [...root.querySelectorAll<HTMLElement>(`.minofall-overlay ${CONTROLS}`)];
  const focused = controls.find((control) => control === focusedNear(root));
  const { screen } = seat.view.get();
  if (command === 'rotateCw' && focused) {
    focused.click();
  } else if (command === 'rotateCw' || command === 'pause') {
    if (screen === 'pause') seat.requestPause(false);
    else if (isHostScreen(screen, seat.preferences.get())) focusHostScreen(root);
    else seat.start();
  } else if (command === 'softDrop' || command === 'hardDrop') {
    const isDown = command === 'softDrop';
    const index = focused ? controls.indexOf(focused) + (isDown ? 1 : -1) : 0;
    focusQuietly(controls.at(index % controls.length));
  } else if ((command === 'left' || command === 'right') && focused?.matches('[type=range]')) {
    (focused as HTMLInputElement).stepUp(command === 'left' ? -1 : 1);
    focused.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

/** Polls the connected gamepads, for as long as this game has focus. */
export function listenToGamepads(seat: Seat, root: HTMLElement): Cleanup {
  const window = windowOf(root);
  let request: number | undefined;
  let held = new Set<TetrisCommand>();
  const mashing = createMashFilter(seat);

  function connectedPads(): Gamepad[] {
    try {
      return window.navigator
        .getGamepads()
        .filter((pad): pad is Gamepad => pad?.mapping === 'standard');
    } catch {
      // The browser, or the page's permissions policy, allows no gamepads.
      return [];
    }
  }

  function press(command: TetrisCommand): void {
    const { status, screen } = seat.view.get();
    const isUndoOnScreen = !!screen && (command === 'undo' || command === 'redo');
    if (status === 'playing' || isUndoOnScreen) runCommand(seat, command);
    else if (screen && !(isAction(command) && mashing.swallows())) workMenu(seat, root, command);
  }

  function holdOnly(commands: Set<TetrisCommand>): void {
    const before = held;
    held = commands;
    for (const command of before) {
      if (!commands.has(command) && isAction(command)) seat.input('release', command);
    }
    for (const command of commands) if (!before.has(command)) press(command);
  }

  function poll(): void {
    const pads = hasFocus(root) && root.ownerDocument.hasFocus() ? connectedPads() : [];
    request = pads.length ? window.requestAnimationFrame(poll) : undefined;
    holdOnly(readCommands(pads));
  }

  function wake(): void {
    if (hasFocus(root) && connectedPads().length) request ??= window.requestAnimationFrame(poll);
  }

  wake();
  return combine(
    listen(root, 'focusin', wake),
    listen(window, 'gamepadconnected', wake),
    listen(window, 'gamepaddisconnected', () => {
      const wasSteering = request !== undefined && !connectedPads().length;
      if (wasSteering && seat.isHandPlaying) seat.requestPause(true);
    }),
    mashing.detach,
    () => {
      if (request !== undefined) window.cancelAnimationFrame(request);
    },
  );
}
