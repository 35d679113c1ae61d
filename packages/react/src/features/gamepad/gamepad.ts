import type { Action } from '@minofall/engine';
import { isAction, type TetrisCommand } from '../../runtime/commands';
import { type Cleanup, combine, hasFocus, listen, windowOf } from '../../runtime/dom';
import { focusedControl, moveFocus, moveInRow, stepField } from '../../runtime/focus/menu-focus';
import { focusHostScreen } from '../../runtime/focus/screen-focus';
import type { HeldInputs } from '../../runtime/input/held';
import { bindButtons, bindingContextOf } from '../../runtime/input/keymap';
import { createMashFilter } from '../../runtime/input/mashing';
import {
  asStandard,
  BUTTON,
  connectedPads,
  createDiagonalFilter,
  createPadReader,
  VERTICALS,
} from '../../runtime/input/pad-inputs';
import type { Seat } from '../../runtime/seat';
import { isHostScreen } from '../../runtime/seat-state';
import { RAW_AXIS } from '../../runtime/settings';
import type { PadInput } from '../../runtime/subscreen';

type MenuMove = 'up' | 'down' | 'left' | 'right' | 'press' | 'back' | 'start';

/** These never change, so that no rebinding can lock a player out of the settings. */
const MENU_MOVES: Partial<Record<PadInput, MenuMove>> = {
  [BUTTON.south]: 'press',
  [BUTTON.east]: 'back',
  [BUTTON.start]: 'start',
  [BUTTON.up]: 'up',
  [BUTTON.down]: 'down',
  [BUTTON.left]: 'left',
  [BUTTON.right]: 'right',
  stickUp: 'up',
  stickDown: 'down',
  stickLeft: 'left',
  stickRight: 'right',
};

const STICK_COMMANDS: Partial<Record<PadInput, TetrisCommand>> = {
  stickLeft: 'left',
  stickRight: 'right',
  stickDown: 'softDrop',
};

/** Buttons that go down in one frame act in this order, so that all act on the piece that is dropped. */
const ORDER_OF_PLAY: readonly Action[] = [
  'hold',
  'rotateCw',
  'rotateCcw',
  'rotate180',
  'left',
  'right',
  'softDrop',
  'hardDrop',
];

/** These commands also work on the start, pause and result screens. */
const ON_SCREENS: readonly TetrisCommand[] = ['undo', 'redo', 'restart', 'help', 'boss'];

/** A direction that is held on a screen repeats, as an arrow key does. */
const MENU_DELAY_MS = 450;
const MENU_RATE_MS = 80;

/** What the Start button does: it closes a subscreen, resumes, or starts a game. */
function continueFromScreen(seat: Seat, root: HTMLElement): void {
  const { screen } = seat.view.get();
  if (seat.subscreen.get().name) seat.subscreen.show(null);
  else if (screen === 'pause') seat.requestPause(false);
  else if (isHostScreen(screen, seat.preferences.get())) focusHostScreen(root);
  else seat.start();
}

function runMenuMove(seat: Seat, root: HTMLElement, move: MenuMove): void {
  const step = move === 'up' || move === 'left' ? -1 : 1;
  const focused = focusedControl(root);
  if (move === 'up' || move === 'down') moveFocus(root, step);
  else if (move === 'left' || move === 'right') moveInRow(root, step) || stepField(root, step);
  else if (move === 'back') seat.subscreen.show(null);
  else if (move === 'press' && focused) focused.click();
  else continueFromScreen(seat, root);
}

/** Polls the connected gamepads, or those that `pick` keeps, for as long as this game has focus. */
export function listenToGamepads(
  seat: Seat,
  root: HTMLElement,
  held: HeldInputs,
  pick = (pads: Gamepad[]): Gamepad[] => pads,
): Cleanup {
  const window = windowOf(root);
  const ownPads = (): Gamepad[] => pick(connectedPads(window));
  const mashing = createMashFilter(seat);
  const diagonalFilters = VERTICALS.map((button) =>
    createDiagonalFilter(button, () => seat.isPersonPlaying && commandOf(button) === 'hardDrop'),
  );
  const reader = createPadReader();
  let request: number | undefined;
  let down = new Set<PadInput>();
  let repeating: { readonly id: PadInput; readonly move: MenuMove; dueAt: number } | undefined;

  function commandOf(id: PadInput): TetrisCommand | undefined {
    const bindings: ReadonlyMap<PadInput, TetrisCommand> = bindButtons(bindingContextOf(seat));
    return bindings.get(id) ?? bindings.get(asStandard(id)) ?? STICK_COMMANDS[asStandard(id)];
  }

  /** A pad may report one D-pad in two ways, so each command is given once. */
  function inOrderOfPlay(ids: PadInput[]): PadInput[] {
    if (seat.view.get().status !== 'playing') return ids;
    const commands = ids.map(commandOf);
    const rank = (command: TetrisCommand | undefined): number =>
      isAction(command) ? ORDER_OF_PLAY.indexOf(command) : ORDER_OF_PLAY.length;
    return ids
      .filter((_, index) => commands.indexOf(commands[index]) === index)
      .sort((one, other) => rank(commandOf(one)) - rank(commandOf(other)));
  }

  function pressOnScreen(id: PadInput, command: TetrisCommand | undefined, now: number): void {
    const move = MENU_MOVES[asStandard(id)];
    held.note(id, command);
    if (move !== 'start' && isAction(command) && mashing.swallows()) return;
    if (move) {
      const repeats = move !== 'press' && move !== 'back' && move !== 'start';
      repeating = repeats ? { id, move, dueAt: now + MENU_DELAY_MS } : undefined;
      runMenuMove(seat, root, move);
    } else if (command === 'pause') {
      continueFromScreen(seat, root);
    } else if (command && ON_SCREENS.includes(command) && !seat.subscreen.get().name) {
      held.press(id, command);
    }
  }

  function press(id: PadInput, now: number): void {
    const command = commandOf(id);
    const { status, screen, isSuspended } = seat.view.get();
    if (isSuspended) {
      if (typeof id === 'number' && id < RAW_AXIS) seat.unsuspend();
    } else if (status === 'playing') {
      if (command) held.press(id, command);
    } else if (screen && !seat.subscreen.offer({ device: 'gamepad', id, command, isDown: true })) {
      pressOnScreen(id, command, now);
    }
  }

  function release(id: PadInput): void {
    if (repeating?.id === id) repeating = undefined;
    held.release(id);
    seat.subscreen.offer({ device: 'gamepad', id, command: commandOf(id), isDown: false });
  }

  function repeatOnScreen(now: number): void {
    if (!seat.view.get().screen) repeating = undefined;
    if (!repeating || now < repeating.dueAt) return;
    repeating.dueAt = now + MENU_RATE_MS;
    runMenuMove(seat, root, repeating.move);
  }

  function poll(now: number): void {
    const pads = hasFocus(root) && root.ownerDocument.hasFocus() ? ownPads() : [];
    request = pads.length ? window.requestAnimationFrame(poll) : undefined;
    const before = down;
    down = reader.read(pads);
    for (const filter of diagonalFilters) filter(down, now);
    for (const id of before) if (!down.has(id)) release(id);
    for (const id of inOrderOfPlay([...down].filter((id) => !before.has(id)))) press(id, now);
    repeatOnScreen(now);
  }

  function startPolling(): void {
    if (request !== undefined || !hasFocus(root) || !ownPads().length) return;
    reader.calibrate(ownPads());
    request = window.requestAnimationFrame(poll);
  }

  startPolling();
  return combine(
    listen(root, 'focusin', startPolling),
    listen(window, 'gamepadconnected', () => {
      reader.calibrate(connectedPads(window));
      startPolling();
    }),
    listen(window, 'gamepaddisconnected', () => {
      const hasLostLastPad = request !== undefined && !ownPads().length;
      if (hasLostLastPad && seat.isPersonPlaying) seat.requestPause(true);
    }),
    mashing.detach,
    () => {
      if (request !== undefined) window.cancelAnimationFrame(request);
    },
  );
}
