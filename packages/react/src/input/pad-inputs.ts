// Reads what is pressed on the gamepads.
import type { PadInput } from '../runtime/subscreen';

/** By index in the standard mapping. */
export const BUTTON = { south: 0, east: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

const STICK_THRESHOLD = 0.6;

/** The two contacts of a diagonal do not close in the same instant. */
const DIAGONAL_MS = 25;

export function connectedPads(window: Window): Gamepad[] {
  try {
    return window.navigator
      .getGamepads()
      .filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    // The browser, or the page's permissions policy, allows no gamepads.
    return [];
  }
}

export function readInputs(pads: readonly Gamepad[]): Set<PadInput> {
  const inputs = new Set<PadInput>();
  for (const { buttons, axes } of pads) {
    for (const [index, { pressed }] of buttons.entries()) if (pressed) inputs.add(index);
    const [x = 0, y = 0] = axes;
    if (Math.abs(x) > STICK_THRESHOLD) inputs.add(x < 0 ? 'stickLeft' : 'stickRight');
    if (Math.abs(y) > STICK_THRESHOLD) inputs.add(y < 0 ? 'stickUp' : 'stickDown');
  }
  return inputs;
}

/**
 * A thumb that presses left or right on the D-pad can also brush up or down. If `button` would hard
 * drop, this keeps it out of the inputs until it is clear that it was pressed alone.
 */
export function createDiagonalFilter(
  button: number,
  isHardDrop: () => boolean,
): (inputs: Set<PadInput>, now: number) => void {
  let state: 'up' | 'waiting' | 'alone' | 'diagonal' = 'up';
  let downAt = 0;

  return (inputs, now) => {
    const isDown = inputs.has(button);
    if (state === 'up' && isDown) {
      state = isHardDrop() ? 'waiting' : 'alone';
      downAt = now;
    }
    const wasWaiting = state === 'waiting';
    if (wasWaiting) {
      if (inputs.has(BUTTON.left) || inputs.has(BUTTON.right)) state = 'diagonal';
      else if (!isDown || now - downAt >= DIAGONAL_MS) state = 'alone';
    }
    // A tap that was over within the wait counts for one poll.
    if (state === 'alone' && (isDown || wasWaiting)) inputs.add(button);
    else inputs.delete(button);
    if (!isDown) state = 'up';
  };
}
