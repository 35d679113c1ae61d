import type { Action } from '@minofall/engine';
import { type Cleanup, combine, focusQuietly, isInField, isOnButton, listen } from '../runtime/dom';
import type { Seat } from '../runtime/seat';

const TAP_SLOP_PX = 10;
const TAP_MS = 400;
const FLICK_PX = 40;
const FLICK_PX_PER_MS = 0.4;
const SMALLEST_STEP_PX = 12;

interface Gesture {
  readonly first: PointerEvent;
  /** A gesture belongs to one piece, and never goes on with the next. */
  readonly pieceId: number | undefined;
  readonly cellPx: number;
  /** Where the finger was when the piece last followed it. */
  x: number;
  y: number;
  latest: PointerEvent;
  /** Where the current run of fast vertical movement began. */
  flickStart: PointerEvent;
  isTap: boolean;
}

function verticalSpeed(from: PointerEvent, to: PointerEvent): number {
  return Math.abs(to.clientY - from.clientY) / Math.max(1, to.timeStamp - from.timeStamp);
}

/** Drag to move, tap to turn, flick down to drop and up to hold. The mouse does none of it. */
export function listenToGestures(seat: Seat, root: HTMLElement): Cleanup {
  let gesture: Gesture | undefined;

  function act(action: Action): void {
    seat.catchUp();
    const { piece, countdown } = seat.state.get();
    const isSamePiece = piece?.id === gesture?.pieceId;
    if (isSamePiece && seat.isHandPlaying && !countdown) seat.game?.dispatch(action);
  }

  function begin(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || isOnButton(event) || isInField(event)) return;
    if (!seat.isHandPlaying) return;
    const { piece, rules } = seat.state.get();
    const { width } = (root.querySelector('.minofall-well') ?? root).getBoundingClientRect();
    focusQuietly(root);
    gesture = {
      first: event,
      pieceId: piece?.id,
      cellPx: Math.max(SMALLEST_STEP_PX, width / rules.width),
      x: event.clientX,
      y: event.clientY,
      latest: event,
      flickStart: event,
      isTap: true,
    };
  }

  function follow(event: PointerEvent): void {
    if (event.pointerId !== gesture?.first.pointerId) return;
    const { first, cellPx, latest } = gesture;
    const { clientX, clientY } = event;
    gesture.isTap &&= Math.hypot(clientX - first.clientX, clientY - first.clientY) < TAP_SLOP_PX;
    if (verticalSpeed(latest, event) < FLICK_PX_PER_MS / 2) gesture.flickStart = event;
    gesture.latest = event;

    // Only the way that the finger mostly goes counts, so that a flick does not slip a column.
    const isSideways = Math.abs(clientX - gesture.x) >= Math.abs(clientY - gesture.y);
    const distance = isSideways ? clientX - gesture.x : clientY - gesture.y;
    const steps = Math.trunc(distance / cellPx);
    if (!steps) return;
    gesture.x = isSideways ? gesture.x + steps * cellPx : clientX;
    gesture.y = isSideways ? clientY : gesture.y + steps * cellPx;
    for (let step = 0; step < Math.abs(steps); step++) {
      if (isSideways) act(steps < 0 ? 'left' : 'right');
      else if (steps > 0) act('softDrop');
    }
    if (isSideways) gesture.flickStart = event;
  }

  function finish(event: PointerEvent): void {
    if (event.pointerId !== gesture?.first.pointerId) return;
    const { first, flickStart, isTap } = gesture;
    const flickPx = event.clientY - flickStart.clientY;
    if (isTap && event.timeStamp - first.timeStamp < TAP_MS) act('rotateCw');
    if (Math.abs(flickPx) >= FLICK_PX && verticalSpeed(flickStart, event) >= FLICK_PX_PER_MS) {
      act(flickPx > 0 ? 'hardDrop' : 'hold');
    }
    gesture = undefined;
  }

  return combine(
    listen(root, 'pointerdown', begin),
    listen(root, 'pointermove', follow),
    listen(root, 'pointerup', finish),
  );
}
