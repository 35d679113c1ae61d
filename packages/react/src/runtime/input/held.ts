// The keys and gamepad buttons that are down, which outlast a pause, a restart and an undo.
import { askHostToResume } from '../callbacks';
import { isAction, isDirection, type TetrisCommand } from '../commands';
import { runCommand } from '../controls';
import { type Cleanup, combine, listen, windowOf } from '../dom';
import type { Seat } from '../seat';
import { isHostScreen } from '../seat-state';
import { createActionKeys } from './action-keys';

/** Too long to happen by accident, yet quicker than a restart from the pause screen. */
const RESTART_HOLD_MS = 600;

/** After each of these the game has no key down, so held directions are pressed again. */
export const KEY_RESET_EVENTS = ['start', 'countdown', 'resume', 'undo', 'redo'];

/** A key's code, or an input of a gamepad. */
export type InputId = string | number;

export interface HeldInputs {
  has(id: InputId): boolean;
  /** Carries out the command. An action goes on until the release, and a restart needs holding. */
  press(id: InputId, command: TetrisCommand): void;
  /** For an input on a screen. If it is a direction and stays down, it acts once play begins. */
  note(id: InputId, command: TetrisCommand | undefined): void;
  release(id: InputId): void;
  releaseAll(): void;
  readonly detach: Cleanup;
}

/** On a result screen of its own, the host decides whether there is another game. */
function canRestart({ view, preferences }: Seat): boolean {
  const { game, screen } = view.get();
  return !!game && !(screen === 'result' && isHostScreen(screen, preferences.get()));
}

export function trackHeldInputs(seat: Seat, root: HTMLElement): HeldInputs {
  const window = windowOf(root);
  /** In the order in which they went down. */
  const held = new Map<InputId, TetrisCommand>();
  const actions = createActionKeys(seat);
  let restartTimer: number | undefined;

  function holdRestart(isHoldingRestart: boolean): void {
    window.clearTimeout(restartTimer);
    seat.prompts.set({ isHoldingRestart });
    if (!isHoldingRestart) return;
    restartTimer = window.setTimeout(() => {
      holdRestart(false);
      if (seat.view.get().isSuspended) return;
      askHostToResume(seat.preferences.newestProps());
      seat.start();
    }, RESTART_HOLD_MS);
  }

  function release(id: InputId): void {
    const command = held.get(id);
    held.delete(id);
    if (!command || [...held.values()].includes(command)) return;
    if (command === 'restart') holdRestart(false);
    if (isAction(command)) actions.release(command);
  }

  function releaseAll(): void {
    for (const id of [...held.keys()]) release(id);
  }

  function pressDirections(): void {
    for (const command of held.values()) if (isDirection(command)) actions.keepDown(command);
  }

  return {
    release,
    releaseAll,
    has: (id) => held.has(id),
    press(id, command) {
      held.set(id, command);
      if (command === 'restart') holdRestart(canRestart(seat));
      else if (isAction(command)) actions.press(command);
      else runCommand(seat, command);
    },
    note(id, command) {
      if (isDirection(command)) held.set(id, command);
    },
    detach: combine(
      // The microtask lets the host hear of the start before it hears of a move.
      seat.events.subscribe(
        ({ type }) => KEY_RESET_EVENTS.includes(type) && queueMicrotask(pressDirections),
      ),
      // Once focus has left, the game gets no keyup.
      listen(
        root,
        'focusout',
        (event) => root.contains(event.relatedTarget as Node) || releaseAll(),
      ),
      listen(window, 'blur', releaseAll),
      () => {
        releaseAll();
        holdRestart(false);
      },
    ),
  };
}
