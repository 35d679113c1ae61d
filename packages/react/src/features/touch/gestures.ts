import type { Action } from '@minofall/engine';
import { noteAttempt } from '../../runtime/controls';
import {
  type Cleanup,
  combine,
  focusQuietly,
  isInField,
  isOnButton,
  listen,
} from '../../runtime/dom';
import type { Seat } from '../../runtime/seat';
import { FLICK_MS, type Sample, Stroke } from './stroke';

const SMALLEST_CELL_PX = 12;

/** The board as it lies on the screen, where a transform may have turned, mirrored or scaled it. */
interface Surface {
  readonly widthPx: number;
  locate(event: PointerEvent): Sample;
}

interface Gesture {
  readonly stroke: Stroke;
  readonly surface: Surface;
  /** A gesture belongs to one piece, and never goes on with the next. */
  readonly pieceId: number | undefined;
  /** The game's time when the finger last moved. */
  movedAt: number;
}

function surfaceOf(root: HTMLElement): Surface {
  const well = root.querySelector<SVGRectElement>('.minofall-well');
  const toScreen = well?.getScreenCTM();
  if (!well || !toScreen) {
    return {
      widthPx: root.getBoundingClientRect().width,
      locate: ({ clientX, clientY, timeStamp }) => ({ x: clientX, y: clientY, time: timeStamp }),
    };
  }
  const pxPerUnit = Math.hypot(toScreen.a, toScreen.b);
  const toBoard = toScreen.inverse();
  return {
    widthPx: well.getBBox().width * pxPerUnit,
    locate({ clientX, clientY, timeStamp }) {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
      return { x: x * pxPerUnit, y: y * pxPerUnit, time: timeStamp };
    },
  };
}

/** Drag to move, tap to turn, flick down to drop and up to hold. Each finger works by itself. */
export function listenToGestures(seat: Seat, root: HTMLElement): Cleanup {
  const gestures = new Map<number, Gesture>();

  function act({ pieceId }: Gesture, actions: readonly Action[]): void {
    for (const action of actions) {
      seat.catchUp();
      const { piece, countdown } = seat.state.get();
      if (piece?.id !== pieceId || !seat.isPersonPlaying || countdown) continue;
      noteAttempt(seat, action);
      seat.game?.dispatch(action);
    }
  }

  function begin(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || isOnButton(event) || isInField(event)) return;
    if (!seat.isPersonPlaying) return;
    const { piece, rules } = seat.state.get();
    const surface = surfaceOf(root);
    const cellPx = Math.max(SMALLEST_CELL_PX, surface.widthPx / rules.width);
    const { sensitivity } = seat.preferences.get().settings;
    const stroke = new Stroke(surface.locate(event), cellPx, sensitivity);
    const movedAt = seat.stats.get().time;
    gestures.set(event.pointerId, { stroke, surface, pieceId: piece?.id, movedAt });
    focusQuietly(root);
  }

  function follow(event: PointerEvent): void {
    const gesture = gestures.get(event.pointerId);
    if (!gesture) return;
    gesture.movedAt = seat.stats.get().time;
    act(gesture, gesture.stroke.move(gesture.surface.locate(event)));
  }

  function finish({ pointerId, timeStamp }: PointerEvent): void {
    const gesture = gestures.get(pointerId);
    gestures.delete(pointerId);
    if (gesture) act(gesture, gesture.stroke.lift(timeStamp));
  }

  /** A finger that stops sends no event, so each frame looks for one. */
  function checkForRestingFingers(): void {
    const { time } = seat.stats.get();
    for (const gesture of gestures.values()) {
      if (time - gesture.movedAt > FLICK_MS) act(gesture, gesture.stroke.rest());
    }
  }

  return combine(
    listen(root, 'pointerdown', begin),
    listen(root, 'pointermove', follow),
    listen(root, 'pointerup', finish),
    listen(root, 'pointercancel', ({ pointerId }) => gestures.delete(pointerId)),
    seat.stats.subscribe(checkForRestingFingers),
    // The pieces of the next game are numbered from the start again.
    seat.events.subscribe(({ type }) => {
      if (type === 'start') gestures.clear();
    }),
  );
}
