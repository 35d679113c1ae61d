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

/** Every element around this one, out through slots, shadow roots and frames of the same origin. */
export function ancestorsOf(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const parent =
    element.assignedSlot ?? element.parentElement ?? host ?? windowOf(element).frameElement;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** As `contains`, but through slots and shadow roots. */
export function isInside(container: Element, target: EventTarget | null | undefined): boolean {
  return target === container || (!!target && ancestorsOf(target as Element).includes(container));
}

/** As `closest`, but through slots and shadow roots. */
export function findAround(element: Element, selector: string): Element | undefined {
  return [element, ...ancestorsOf(element)].find(
    (each) => each.ownerDocument === element.ownerDocument && each.matches(selector),
  );
}

/** As `querySelectorAll`, but through slots and shadow roots. */
export function findInside(element: Element, selector: string): HTMLElement[] {
  const slotted =
    element.localName === 'slot' ? (element as HTMLSlotElement).assignedElements() : [];
  const children = slotted.length ? slotted : [...(element.shadowRoot ?? element).children];
  return (children as HTMLElement[]).flatMap((child) => [
    ...(child.matches(selector) ? [child] : []),
    ...findInside(child, selector),
  ]);
}

/** The focused element of the document that `element` is in, be it inside a web component. */
export function focusedNear(element: Element): Element | null {
  // A closed shadow root can be seen into only from inside.
  const { activeElement } = element.getRootNode() as Document | ShadowRoot;
  let focused = activeElement ?? element.ownerDocument.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

export function hasFocus(element: Element): boolean {
  return isInside(element, focusedNear(element));
}

/** Android ignores `preventScroll`, so whatever the focus has scrolled is put back. */
export function focusQuietly(element: HTMLElement | null | undefined): void {
  if (!element) return;
  const places = ancestorsOf(element).map((box) => ({
    box,
    left: box.scrollLeft,
    top: box.scrollTop,
  }));
  element.focus({ preventScroll: true });
  for (const { box, left, top } of places) {
    const hasMoved = box.scrollLeft !== left || box.scrollTop !== top;
    if (hasMoved) box.scrollTo({ left, top, behavior: 'instant' });
  }
}

/** Whether a pointer or touch is on the element, or at most `marginPx` outside it. */
export function isWithin(
  element: Element,
  { clientX: x, clientY: y }: { readonly clientX: number; readonly clientY: number },
  marginPx = 0,
): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.max(left - x, x - right, top - y, y - bottom) <= marginPx;
}

/** Whether the event began in an element that matches, inside the one that is listening. */
export function startsAt(event: Event, selector: string): boolean {
  const path = event.composedPath() as Element[];
  const inside = path.slice(0, path.indexOf(event.currentTarget as Element));
  return inside.some((element) => element.matches?.(selector));
}

const FIELDS =
  'input,textarea,select,[contenteditable]:not([contenteditable=false]),dialog,[role=dialog],' +
  '[role=combobox],[role=listbox],[role=menu],[role=radiogroup],[role=slider],[role=tablist]';

const BUTTONS =
  'button,a[href],summary,[role=button],[role=link],[role=checkbox],[role=switch],' +
  'input:is([type=button],[type=submit],[type=image],[type=checkbox])';

/** Whether the event began in a field or dialog that has its own use for letters and arrows. */
export function isInField(event: Event): boolean {
  return startsAt(event, FIELDS);
}

export function isOnButton(event: Event): boolean {
  return startsAt(event, BUTTONS);
}
