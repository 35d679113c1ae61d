// The keys and gamepad buttons that are down, which outlast a pause, a restart and an undo.
import { oncePer } from '@minofall/engine/internal';
import { askHostToResume } from '../callbacks';
import { isAction, isDirection, type TetrisCommand } from '../commands';
import { isHostScreen } from '../config';
import { runCommand } from '../controls';
import { type Cleanup, combine, isInside, listen, windowOf } from '../dom';
import type { Runtime } from '../runtime';
import { isSameJson } from '../values';
import { type ActionKeys, createActionKeys } from './action-keys';

/** Too long to happen by accident, yet quicker than a restart from the pause screen. */
const RESTART_HOLD_MS = 600;

/** After each of these the game has no key down, so held directions are pressed again. */
export const KEY_RESET_EVENTS = ['start', 'countdown', 'resume', 'undo', 'redo', 'takeover'];

export interface HeldInputs {
  /** `id` is a key's code, or names an input of one person's gamepads. */
  has(id: string): boolean;
  /**
   * Carries out the command. An action goes on until the release, and a restart needs holding. With
   * no `seat`, an action goes to the one whose key this is.
   */
  press(id: string, command: TetrisCommand, seat?: number): void;
  /** For an input on a screen. If it is a direction and stays down, it acts once play begins. */
  note(id: string, command: TetrisCommand | undefined, seat?: number): void;
  release(id: string): void;
  releaseAll(): void;
  /** Lets go of everything when focus leaves, and at the cleanup. */
  connect(root: HTMLElement): Cleanup;
}

interface HeldInput {
  readonly command: TetrisCommand;
  readonly seat: number;
}

/** On a result screen of its own, the host decides whether there is another game. */
function canRestart({ view, config }: Runtime): boolean {
  const { game, screen } = view.get();
  return !!game && !(screen === 'result' && isHostScreen(screen, config.get()));
}

function trackHeldInputs(runtime: Runtime): HeldInputs {
  /** In the order in which they went down. */
  const held = new Map<string, HeldInput>();
  const keysBySeat: ActionKeys[] = [];
  let restartTimer: ReturnType<typeof setTimeout> | undefined;

  function actionsOf(seat: number): ActionKeys {
    keysBySeat[seat] ??= createActionKeys(runtime, seat);
    return keysBySeat[seat];
  }

  const seatOfKey = (code: string): number =>
    Math.max(
      0,
      runtime.config.get().keysOfSeats.findIndex((keys) => keys.has(code)),
    );

  function holdRestart(isHoldingRestart: boolean): void {
    clearTimeout(restartTimer);
    runtime.prompts.set({ isHoldingRestart });
    if (!isHoldingRestart) return;
    restartTimer = setTimeout(() => {
      holdRestart(false);
      if (runtime.view.get().isSuspended) return;
      askHostToResume(runtime.config.newestProps());
      runtime.start();
    }, RESTART_HOLD_MS);
  }

  function release(id: string): void {
    const input = held.get(id);
    held.delete(id);
    if (!input || [...held.values()].some((other) => isSameJson(other, input))) return;
    if (input.command === 'restart') holdRestart(false);
    if (isAction(input.command)) actionsOf(input.seat).release(input.command);
  }

  function releaseAll(): void {
    for (const id of [...held.keys()]) release(id);
  }

  function pressDirections(): void {
    for (const { command, seat } of held.values()) {
      if (isDirection(command)) actionsOf(seat).keepDown(command);
    }
  }

  // The microtask lets the host hear of the start before it hears of a move.
  runtime.events.subscribe(
    ({ type }) => KEY_RESET_EVENTS.includes(type) && queueMicrotask(pressDirections),
  );

  return {
    release,
    releaseAll,
    has: (id) => held.has(id),
    press(id, command, seat = seatOfKey(id)) {
      held.set(id, { command, seat });
      if (command === 'restart') holdRestart(canRestart(runtime));
      else if (isAction(command)) actionsOf(seat).press(command);
      else runCommand(runtime, command);
    },
    note(id, command, seat = seatOfKey(id)) {
      if (isDirection(command)) held.set(id, { command, seat });
    },
    connect: (root) =>
      combine(
        // Once focus has left, the game gets no keyup.
        listen(
          root,
          'focusout',
          ({ relatedTarget }) => isInside(root, relatedTarget) || releaseAll(),
        ),
        listen(windowOf(root), 'blur', releaseAll),
        releaseAll,
      ),
  };
}

/** The keyboard and the gamepads share these, so that an action lasts while either holds it. */
export const heldInputsOf: (runtime: Runtime) => HeldInputs =
  /* @__PURE__ */ oncePer(trackHeldInputs);
