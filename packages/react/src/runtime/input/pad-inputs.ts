// Reads what is pressed on the gamepads.
import { RAW_AXIS, RAW_BUTTON } from '../settings';
import type { PadInput } from '../subscreen';

/** By index in the standard mapping. */
export const BUTTON = { south: 0, east: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

const STICK_THRESHOLD = 0.6;

/** The two contacts of a diagonal do not close in the same instant. */
const DIAGONAL_MS = 25;

/** In the order of their axes, each first one way and then the other. */
const STICK = ['stickLeft', 'stickRight', 'stickUp', 'stickDown'] as const;

/** Without the standard mapping, Linux gives a D-pad as axes 6 and 7. */
const D_PAD_AXIS = 6;
const D_PAD = [BUTTON.left, BUTTON.right, BUTTON.up, BUTTON.down];

/** Windows and macOS give it as one axis, with eight stops from -1 to 1, clockwise from up. */
const HAT_AXIS = 9;
const CLOCKWISE = [BUTTON.up, BUTTON.right, BUTTON.down, BUTTON.left];

/** The inputs that go up or down on a D-pad, of any kind of pad. */
export const VERTICALS = [BUTTON.up, BUTTON.down, RAW_AXIS + 2, RAW_AXIS + 3];
const SIDEWAYS = [BUTTON.left, BUTTON.right, RAW_AXIS, RAW_AXIS + 1];

export function connectedPads(window: Window): Gamepad[] {
  try {
    return window.navigator.getGamepads().filter((pad) => !!pad);
  } catch {
    // The browser, or the page's permissions policy, allows no gamepads.
    return [];
  }
}

function readHat(value: number): number[] {
  const place = (value + 1) * 3.5;
  const stop = Math.round(place);
  // At rest it is past the last stop, or at 0 between two of them.
  if (stop > 7 || Math.abs(place - stop) > 0.1) return [];
  const sides = [Math.floor(stop / 2), Math.ceil(stop / 2) % 4];
  return CLOCKWISE.filter((_, side) => sides.includes(side));
}

function readAxes({ axes, mapping }: Gamepad): PadInput[] {
  return axes.flatMap((value, axis): PadInput | PadInput[] => {
    const way = 2 * axis + (value > 0 ? 1 : 0);
    if (mapping !== 'standard' && axis === HAT_AXIS) return readHat(value);
    if (Math.abs(value) <= STICK_THRESHOLD) return [];
    if (mapping === 'standard') return STICK[way] ?? [];
    return D_PAD[way - 2 * D_PAD_AXIS] ?? RAW_AXIS + way;
  });
}

function readButtons({ buttons, mapping }: Gamepad): number[] {
  const first = mapping === 'standard' ? 0 : RAW_BUTTON;
  return buttons.flatMap(({ pressed }, index) => (pressed ? first + index : []));
}

interface PadReader {
  read(pads: readonly Gamepad[]): Set<PadInput>;
  /** Takes the axes as they are to be at rest. On an unknown pad, that may be at one end. */
  calibrate(pads: readonly Gamepad[]): void;
}

export function createPadReader(): PadReader {
  /** By the index of the pad, the inputs that count only once they have been let go. */
  const resting = new Map<number, PadInput[]>();

  function readMovedAxes(pad: Gamepad): PadInput[] {
    const inputs = readAxes(pad);
    const still = resting.get(pad.index)?.filter((input) => inputs.includes(input)) ?? [];
    resting.set(pad.index, still);
    return inputs.filter((input) => !still.includes(input));
  }

  return {
    read: (pads) => new Set(pads.flatMap((pad) => [...readButtons(pad), ...readMovedAxes(pad)])),
    calibrate(pads) {
      for (const pad of pads)
        resting.set(pad.index, pad.mapping === 'standard' ? [] : readAxes(pad));
    },
  };
}

/** What an input of a pad without the standard mapping does on screens, and until it is bound. */
export function asStandard(id: PadInput): PadInput {
  if (typeof id !== 'number' || id < RAW_BUTTON) return id;
  return id < RAW_AXIS ? id - RAW_BUTTON : (STICK[id - RAW_AXIS] ?? id);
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
      if (SIDEWAYS.some((side) => inputs.has(side))) state = 'diagonal';
      else if (!isDown || now - downAt >= DIAGONAL_MS) state = 'alone';
    }
    // A tap that was over within the wait counts for one poll.
    if (state === 'alone' && (isDown || wasWaiting)) inputs.add(button);
    else inputs.delete(button);
    if (!isDown) state = 'up';
  };
}
