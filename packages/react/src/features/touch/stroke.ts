// Reads the path of one finger as moves of a piece. It knows nothing of the page or the game.
import type { Action } from '@minofall/engine';

/** A tap moves less than this, and is over within `TAP_MS`. */
const TAP_SLOP_PX = 10;
const TAP_MS = 400;
/** A flick goes at least this far, at `FLICK_PX_PER_MS` or faster. */
const FLICK_PX = 40;
const FLICK_PX_PER_MS = 0.7;
/** A finger that sets off faster than this may still be speeding up to a flick. */
const BRISK_PX_PER_MS = 0.3;
/** A flick is judged by this much of the end of its path. */
export const FLICK_MS = 100;

/** Pixels along the board's own axes, and milliseconds. */
export interface Sample {
  readonly x: number;
  readonly y: number;
  readonly time: number;
}

function verticalSpeed(from: Sample, to: Sample): number {
  return Math.abs(to.y - from.y) / Math.max(1, to.time - from.time);
}

export function repeated(action: Action, times: number): Action[] {
  return Array.from({ length: times }, () => action);
}

/** Each method takes what the finger did, and returns what the piece should do. */
export class Stroke {
  readonly #first: Sample;
  readonly #stepPx: number;
  readonly #flickPx: number;
  #latest: Sample;
  /** The samples of the last `FLICK_MS`, and always two or more once the finger has moved. */
  #recent: Sample[];
  /** Where the finger was when the piece last followed it. */
  #anchor: { x: number; y: number };
  #isTap = true;
  /** Soft drops are held back while the stroke may be a flick, since a hard drop scores more. */
  #waitingRows = 0;
  #firstRowAt: number | undefined;

  constructor(first: Sample, cellPx: number, sensitivity: number) {
    this.#first = first;
    this.#latest = first;
    this.#recent = [first];
    this.#anchor = first;
    this.#stepPx = cellPx / sensitivity;
    this.#flickPx = FLICK_PX / sensitivity;
  }

  move(to: Sample): Action[] {
    const from = this.#latest;
    const recent = this.#recent.filter((one) => one === from || to.time - one.time <= FLICK_MS);
    this.#recent = [...recent, to];
    this.#latest = to;

    const { columns, rows } = this.#stepTo(to);
    const isNearStart = Math.hypot(to.x - this.#first.x, to.y - this.#first.y) < TAP_SLOP_PX;
    this.#isTap &&= isNearStart && !columns && !rows;
    if (columns) {
      return [...this.rest(), ...repeated(columns < 0 ? 'left' : 'right', Math.abs(columns))];
    }
    if (rows > 0) {
      this.#waitingRows += rows;
      this.#firstRowAt ??= to.time;
    }
    const hasJustBegun = to.time - (this.#firstRowAt ?? to.time) < FLICK_MS;
    const isSpeedingUp = hasJustBegun && verticalSpeed(from, to) >= BRISK_PX_PER_MS;
    return isSpeedingUp || this.#flickDistance() ? [] : this.rest();
  }

  /** The finger is not flicking after all, so the piece catches up with it. */
  rest(): Action[] {
    const rows = this.#waitingRows;
    this.#waitingRows = 0;
    return repeated('softDrop', rows);
  }

  /** `tap` is what the stroke does if it was only a tap. */
  lift(time: number, tap: Action): Action[] {
    if (this.#isTap) return time - this.#first.time < TAP_MS ? [tap] : [];
    const distance = time - this.#latest.time <= FLICK_MS ? this.#flickDistance() : 0;
    if (Math.abs(distance) < this.#flickPx) return this.rest();
    return [distance > 0 ? 'hardDrop' : 'hold'];
  }

  /** Only the way that the finger mostly goes counts, so that a flick does not slip a column. */
  #stepTo({ x, y }: Sample): { columns: number; rows: number } {
    const anchor = this.#anchor;
    const isSideways = Math.abs(x - anchor.x) >= Math.abs(y - anchor.y);
    const columns = isSideways ? Math.trunc((x - anchor.x) / this.#stepPx) : 0;
    const rows = isSideways ? 0 : Math.trunc((y - anchor.y) / this.#stepPx);
    if (columns) this.#anchor = { x: anchor.x + columns * this.#stepPx, y };
    if (rows) this.#anchor = { x, y: anchor.y + rows * this.#stepPx };
    return { columns, rows };
  }

  /** How far down the finger has lately gone, if that was mostly vertical and at a flick's speed. */
  #flickDistance(): number {
    const to = this.#latest;
    const [from = to] = this.#recent;
    const isVertical = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
    return isVertical && verticalSpeed(from, to) >= FLICK_PX_PER_MS ? to.y - from.y : 0;
  }
}
