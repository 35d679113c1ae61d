import type { Action, FallingPiece, Game } from '@minofall/engine';
import { attempt } from '../../runtime/controls';
import {
  type Cleanup,
  combine,
  focusQuietly,
  isInField,
  isOnButton,
  listen,
} from '../../runtime/dom';
import type { Runtime } from '../../runtime/runtime';
import { FLICK_MS, repeated, type Sample, Stroke } from './stroke';
import { noteGesture } from './teaching';

const SMALLEST_CELL_PX = 12;

/** The board as it lies on the screen, where a transform may have turned, mirrored or scaled it. */
interface Surface {
  readonly widthPx: number;
  locate(event: PointerEvent): Sample;
}

interface Gesture {
  readonly stroke: Stroke;
  readonly surface: Surface;
  readonly tap: Action;
  /** A gesture belongs to one piece: the one in play when it began, or after a delay the next. */
  pieceId: number | undefined;
  hasActed?: boolean;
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

/** A tap turns the piece, except on the player's own hold panel. */
function tapOn(target: Element): Action {
  const isRival = target.closest('[data-side]:not([data-side="0"])');
  return target.closest('.minofall-hold') && !isRival ? 'hold' : 'rotateCw';
}

/** Drag to move, tap to turn, flick down to drop and up to hold. Each finger works by itself. */
export function listenToGestures(runtime: Runtime, root: HTMLElement): Cleanup {
  const gestures = new Map<number, Gesture>();

  /** What the game is given for one action of a finger. */
  function inputsFor(action: Action, piece: FallingPiece, { hasActed }: Gesture): Action[] {
    const { rules, gravity } = (runtime.game as Game).settings;
    const rowsLeft = piece.landingY - piece.y;
    if (action === 'hardDrop' && !rules.actions.includes(action)) {
      return repeated('softDrop', rowsLeft || 1);
    }
    // With no clock to beat, a drag that goes too far must leave the piece free to slide or turn.
    const isOvershoot = action === 'softDrop' && !rowsLeft && hasActed && !gravity;
    return isOvershoot ? [] : [action];
  }

  function act(gesture: Gesture, actions: readonly Action[]): void {
    for (const action of actions) {
      runtime.atOnce(() => {
        const { piece, countdown } = runtime.state.get();
        if (!piece || piece.id !== gesture.pieceId || !runtime.isPersonPlaying || countdown) return;
        for (const input of inputsFor(action, piece, gesture)) {
          attempt(runtime, input, () => runtime.input('dispatch', input));
        }
        gesture.hasActed = true;
        noteGesture(runtime, action);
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
    gestures.set(event.pointerId, {
      stroke,
      surface,
      tap: tapOn(event.target as Element),
      pieceId: piece?.id,
    });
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
    if (gesture) act(gesture, gesture.stroke.lift(timeStamp, gesture.tap));
  }

  return combine(
    listen(root, 'pointerdown', begin),
    listen(root, 'pointermove', follow),
    listen(root, 'pointerup', finish),
    listen(root, 'pointercancel', ({ pointerId }) => gestures.delete(pointerId)),
    () => gestures.clear(),
    runtime.events.subscribe((event) => {
      // The pieces of the next game are numbered from the start again.
      if (event.type === 'start') gestures.clear();
      if (event.type !== 'spawn') return;
      for (const gesture of gestures.values()) gesture.pieceId ??= event.piece.id;
    }),
  );
}
