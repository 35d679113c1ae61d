// A button takes focus as it is pressed, but its click comes only when it is let go.
import { ancestorsOf, type Cleanup, combine, isOnButton, listen, windowOf } from '../dom';

/** A finger sends the mouse's events after its own, and focus moves with those. */
const PRESS_STARTS = ['pointerdown', 'mousedown'] as const;

/** After each of these the click comes in the same task, or never. */
const PRESS_ENDS = ['pointerup', 'mouseup', 'pointercancel', 'dragstart', 'contextmenu'] as const;

interface ButtonPresses {
  /** Runs `task` once the press on a button is over and its click handled, or at once without one. */
  afterClick(task: () => void): void;
  /** Drops the task that is waiting. */
  cancel(): void;
  readonly detach: Cleanup;
}

function isOnCheckboxLabel(event: Event): boolean {
  const path = event.composedPath() as HTMLLabelElement[];
  return path.some(
    (each) => each.localName === 'label' && each.control?.matches('[type=checkbox]'),
  );
}

/** Follows the buttons of the page that `root` is in, and of the pages around its frame. */
export function followButtonPresses(root: HTMLElement): ButtonPresses {
  /** The window in which a button is being pressed. */
  let pressedIn: Window | undefined;
  let waiting: (() => void) | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function finish(): void {
    const task = waiting;
    pressedIn = undefined;
    waiting = undefined;
    task?.();
  }

  function follow(window: Window): Cleanup {
    function onStart(event: MouseEvent): void {
      clearTimeout(timer);
      if (event.button === 0 && (isOnButton(event) || isOnCheckboxLabel(event))) pressedIn = window;
      else finish();
    }
    function onEnd(): void {
      if (!pressedIn) return;
      clearTimeout(timer);
      timer = setTimeout(finish);
    }
    // The page may stop these events on their way.
    const early = { capture: true };
    return combine(
      ...PRESS_STARTS.map((type) => listen(window, type, onStart, early)),
      ...PRESS_ENDS.map((type) => listen(window, type, onEnd, early)),
      // A release is not heard in another window, or over a frame.
      listen(window, 'blur', () => pressedIn === window && finish()),
      listen(window, 'pointermove', ({ buttons }) => buttons || onEnd(), early),
    );
  }

  const windows = new Set([root, ...ancestorsOf(root)].map(windowOf));
  return {
    afterClick(task) {
      if (pressedIn) waiting = task;
      else task();
    },
    cancel() {
      waiting = undefined;
    },
    detach: combine(...[...windows].map(follow), () => clearTimeout(timer)),
  };
}
