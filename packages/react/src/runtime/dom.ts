export type Cleanup = () => void;

type Events = HTMLElementEventMap & WindowEventMap & DocumentEventMap;

export function listen<Type extends keyof Events>(
  target: EventTarget,
  type: Type,
  listener: (event: Events[Type]) => void,
  options?: AddEventListenerOptions,
): Cleanup {
  target.addEventListener(type, listener as EventListener, options);
  return () => target.removeEventListener(type, listener as EventListener, options);
}

/** Runs the cleanups from last to first, so that what was set up first is there until the end. */
export function combine(...cleanups: Cleanup[]): Cleanup {
  return () => {
    for (const cleanup of [...cleanups].reverse()) cleanup();
  };
}

/** The window that an element lives in, which in an iframe is not the global one. */
export function windowOf(element: Element): Window & typeof globalThis {
  return element.ownerDocument.defaultView ?? window;
}

/** The focused element of the document or shadow root that `element` is in. */
export function focusedNear(element: Element): Element | null {
  return (element.getRootNode() as Document | ShadowRoot).activeElement;
}

export function hasFocus(element: Element): boolean {
  return element.contains(focusedNear(element));
}

export function focusQuietly(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
}

function startsAt(event: Event, selector: string): boolean {
  const path = event.composedPath() as Element[];
  const inside = path.slice(0, path.indexOf(event.currentTarget as Element));
  return inside.some((element) => element.matches?.(selector));
}

const FIELDS =
  'input,textarea,select,[contenteditable]:not([contenteditable=false]),dialog,[role=dialog],' +
  '[role=combobox],[role=listbox],[role=menu],[role=radiogroup],[role=slider],[role=tablist]';

const BUTTONS = 'button,a[href],summary,[role=button],[role=link],[role=checkbox],[role=switch]';

/** Whether the event began in a field or dialog that has its own use for letters and arrows. */
export function isInField(event: Event): boolean {
  return startsAt(event, FIELDS);
}

export function isOnButton(event: Event): boolean {
  return startsAt(event, BUTTONS);
}
