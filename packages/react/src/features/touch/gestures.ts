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
import type { Runtime } from '../../runtime/runtime';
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
  /** A finger that stops sends no event, so this timer looks for that. */
  restTimer?: ReturnType<typeof setTimeout>;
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
export function listenToGestures(runtime: Runtime, root: HTMLElement): Cleanup {
  const gestures = new Map<number, Gesture>();

  function act({ pieceId }: Gesture, actions: readonly Action[]): void {
    for (const action of actions) {
      runtime.atOnce(() => {
        const { piece, countdown } = runtime.state.get();
        if (piece?.id !== pieceId || !runtime.isPersonPlaying || countdown) return;
        noteAttempt(runtime, action);
        runtime.input('dispatch', action);
      });
    }
  }

  function begin(event: PointerEvent): void {
    if (event.pointerType === 'mouse' || isOnButton(event) || isInField(event)) return;
    if (!runtime.isPersonPlaying) return;
    const { piece, rules } = runtime.state.get();
    const surface = surfaceOf(root);
    const cellPx = Math.max(SMALLEST_CELL_PX, surface.widthPx / rules.width);
    const { sensitivity } = runtime.config.get().settings;
    const stroke = new Stroke(surface.locate(event), cellPx, sensitivity);
    gestures.set(event.pointerId, { stroke, surface, pieceId: piece?.id });
    focusQuietly(root);
  }

  function follow(event: PointerEvent): void {
    const gesture = gestures.get(event.pointerId);
    if (!gesture) return;
    clearTimeout(gesture.restTimer);
    gesture.restTimer = setTimeout(() => {
      if (gestures.get(event.pointerId) === gesture) act(gesture, gesture.stroke.rest());
    }, FLICK_MS);
    act(gesture, gesture.stroke.move(gesture.surface.locate(event)));
  }

  function finish({ pointerId, timeStamp }: PointerEvent): void {
    const gesture = gestures.get(pointerId);
    gestures.delete(pointerId);
    if (gesture) act(gesture, gesture.stroke.lift(timeStamp));
  }

  return combine(
    listen(root, 'pointerdown', begin),
    listen(root, 'pointermove', follow),
    listen(root, 'pointerup', finish),
    listen(root, 'pointercancel', ({ pointerId }) => gestures.delete(pointerId)),
    () => gestures.clear(),
    // The pieces of the next game are numbered from the start again.
    runtime.events.subscribe(({ type }) => {
      if (type === 'start') gestures.clear();
    }),
  );
}
