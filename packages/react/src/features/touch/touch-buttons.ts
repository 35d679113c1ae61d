import type { Action } from '@minofall/engine';
import { isDirection } from '../../runtime/commands';
import { isWithin } from '../../runtime/dom';
import { createActionKeys } from '../../runtime/input/action-keys';
import type { Runtime } from '../../runtime/runtime';

/** A thumb keeps its button until it is this far outside, so that a wobble presses nothing. */
const GRIP_PX = 8;

/** These cannot be taken back, so a thumb that only slides onto one does not press it. */
const NEEDS_A_TAP: readonly Action[] = ['hardDrop', 'hold', 'speedUp', 'togglePreview'];

type Pointer = Pick<PointerEvent, 'pointerId' | 'clientX' | 'clientY'>;

export interface TouchButtons {
  press(pointer: Pointer, button: HTMLElement): void;
  /** `origin` is the button that the finger came down on, which gets all its events. */
  slide(pointer: Pointer, origin: HTMLElement): void;
  lift(pointer: Pointer): void;
  liftAll(): void;
  /** A press and release without a pointer, as from a screen reader or a switch. */
  click(action: Action): void;
  /** Presses the directions that are still held, for a game that has just started or resumed. */
  pressHeldDirections(): void;
}

const actionOf = (button: HTMLElement): Action => button.dataset.command as Action;

/** Follows each finger on the touch buttons. A button is down while any finger is on it. */
export function createTouchButtons(runtime: Runtime): TouchButtons {
  /** `undefined` stands for a finger that is down between the buttons. */
  const fingers = new Map<number, HTMLElement | undefined>();
  const actions = createActionKeys(runtime);

  function moveFinger(pointerId: number, to: HTMLElement | undefined): void {
    const from = fingers.get(pointerId);
    fingers.set(pointerId, to);
    if (from && ![...fingers.values()].includes(from)) {
      from.removeAttribute('data-held');
      actions.release(actionOf(from));
    }
    if (to) {
      to.setAttribute('data-held', '');
      actions.press(actionOf(to));
    }
  }

  function liftFinger(pointerId: number): void {
    moveFinger(pointerId, undefined);
    fingers.delete(pointerId);
  }

  return {
    press: ({ pointerId }, button) => moveFinger(pointerId, button),
    slide(pointer, origin) {
      if (!fingers.has(pointer.pointerId)) return;
      const held = fingers.get(pointer.pointerId);
      if (held && isWithin(held, pointer, GRIP_PX)) return;
      const buttons = origin.closest('.minofall-touch')?.querySelectorAll('button') ?? [];
      const under = [...buttons].find(
        (button) => isWithin(button, pointer) && !NEEDS_A_TAP.includes(actionOf(button)),
      );
      moveFinger(pointer.pointerId, under);
    },
    lift: ({ pointerId }) => liftFinger(pointerId),
    liftAll() {
      for (const pointerId of [...fingers.keys()]) liftFinger(pointerId);
    },
    click(action) {
      actions.press(action);
      actions.release(action);
    },
    pressHeldDirections() {
      for (const button of fingers.values()) {
        const action = button && actionOf(button);
        if (isDirection(action)) actions.keepDown(action);
      }
    },
  };
}
