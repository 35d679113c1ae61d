// What the buttons of one person's gamepads do, in play and on the screens.
import type { Action } from '@minofall/engine';
import { isAction, type TetrisCommand } from '../../runtime/commands';
import { isHostScreen } from '../../runtime/config';
import { focusedControl, moveFocus, moveInRow, stepField } from '../../runtime/focus/menu-focus';
import { focusHostScreen } from '../../runtime/focus/screen-focus';
import { heldInputsOf } from '../../runtime/input/held';
import { bindButtons, bindingContextOf } from '../../runtime/input/keymap';
import type { MashFilter } from '../../runtime/input/mashing';
import {
  asStandard,
  BUTTON,
  createDiagonalFilter,
  VERTICALS,
} from '../../runtime/input/pad-inputs';
import type { Runtime } from '../../runtime/runtime';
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
function continueFromScreen(runtime: Runtime, root: HTMLElement): void {
  const { screen } = runtime.view.get();
  if (runtime.subscreen.get().name) runtime.subscreen.show(null);
  else if (screen === 'pause') runtime.requestPause(false);
  else if (isHostScreen(screen, runtime.config.get())) focusHostScreen(root);
  else runtime.start();
}

function runMenuMove(runtime: Runtime, root: HTMLElement, move: MenuMove): void {
  const step = move === 'up' || move === 'left' ? -1 : 1;
  const focused = focusedControl(root);
  if (move === 'up' || move === 'down') moveFocus(root, step);
  else if (move === 'left' || move === 'right') moveInRow(root, step) || stepField(root, step);
  else if (move === 'back') runtime.subscreen.show(null);
  else if (move === 'press' && focused) focused.click();
  else continueFromScreen(runtime, root);
}

/** Gets the inputs that are down in each frame. */
export type PadPlayer = (inputs: Set<PadInput>, now: number) => void;

export function createPadPlayer(
  runtime: Runtime,
  root: HTMLElement,
  seat: number,
  mashing: MashFilter,
): PadPlayer {
  const held = heldInputsOf(runtime);
  const nameOf = (id: PadInput): string => `pad ${seat} ${id}`;
  const diagonalFilters = VERTICALS.map((button) =>
    createDiagonalFilter(button, () => runtime.isPersonPlaying && commandOf(button) === 'hardDrop'),
  );
  let down = new Set<PadInput>();
  let repeating: { readonly id: PadInput; readonly move: MenuMove; dueAt: number } | undefined;

  function commandOf(id: PadInput): TetrisCommand | undefined {
    const bindings: ReadonlyMap<PadInput, TetrisCommand> = bindButtons(bindingContextOf(runtime));
    return bindings.get(id) ?? bindings.get(asStandard(id)) ?? STICK_COMMANDS[asStandard(id)];
  }

  /** A pad may report one D-pad in two ways, so each command is given once. */
  function inOrderOfPlay(ids: PadInput[]): PadInput[] {
    if (runtime.view.get().status !== 'playing') return ids;
    const commands = ids.map(commandOf);
    const rank = (command: TetrisCommand | undefined): number =>
      isAction(command) ? ORDER_OF_PLAY.indexOf(command) : ORDER_OF_PLAY.length;
    return ids
      .filter((_, index) => commands.indexOf(commands[index]) === index)
      .sort((one, other) => rank(commandOf(one)) - rank(commandOf(other)));
  }

  function pressOnScreen(id: PadInput, command: TetrisCommand | undefined, now: number): void {
    const move = MENU_MOVES[asStandard(id)];
    held.note(nameOf(id), command, seat);
    if (move !== 'start' && isAction(command) && mashing.swallows()) return;
    if (move) {
      const repeats = move !== 'press' && move !== 'back' && move !== 'start';
      repeating = repeats ? { id, move, dueAt: now + MENU_DELAY_MS } : undefined;
      runMenuMove(runtime, root, move);
    } else if (command === 'pause') {
      continueFromScreen(runtime, root);
    } else if (command && ON_SCREENS.includes(command) && !runtime.subscreen.get().name) {
      held.press(nameOf(id), command, seat);
    }
  }

  function press(id: PadInput, now: number): void {
    const command = commandOf(id);
    const { status, screen, isSuspended } = runtime.view.get();
    if (isSuspended) {
      if (typeof id === 'number' && id < RAW_AXIS) runtime.unsuspend();
    } else if (status === 'playing') {
      if (command) held.press(nameOf(id), command, seat);
    } else if (
      screen &&
      !runtime.subscreen.offer({ device: 'gamepad', id, command, isDown: true })
    ) {
      pressOnScreen(id, command, now);
    }
  }

  function release(id: PadInput): void {
    if (repeating?.id === id) repeating = undefined;
    held.release(nameOf(id));
    runtime.subscreen.offer({ device: 'gamepad', id, command: commandOf(id), isDown: false });
  }

  function repeatOnScreen(now: number): void {
    if (!runtime.view.get().screen) repeating = undefined;
    if (!repeating || now < repeating.dueAt) return;
    repeating.dueAt = now + MENU_RATE_MS;
    runMenuMove(runtime, root, repeating.move);
  }

  return (inputs, now) => {
    const before = down;
    down = inputs;
    for (const filter of diagonalFilters) filter(down, now);
    for (const id of before) if (!down.has(id)) release(id);
    for (const id of inOrderOfPlay([...down].filter((id) => !before.has(id)))) press(id, now);
    repeatOnScreen(now);
  };
}
