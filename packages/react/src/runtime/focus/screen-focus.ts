// Where focus goes on a screen, be it built in or the host's.
import {
  ancestorsOf,
  type Cleanup,
  combine,
  findAround,
  findInside,
  focusedNear,
  focusQuietly,
  hasFocus,
  listen,
} from '../dom';

export const CONTROLS =
  ':is(button,input,select,textarea,a[href],summary,[tabindex])' +
  ':not(:disabled,[type=hidden],[tabindex="-1"],[role=document])';

/** In order of preference. */
const TARGETS = [
  '[data-autofocus]',
  'input:is(:not([type]),[type=text],[type=email]),textarea',
  '.minofall-primary',
  CONTROLS,
];

/** A long screen of the host's is read from its top, so focus must not be far below that. */
function isBelowTheFold(target: Element): boolean {
  const overlay = findAround(target, '.minofall-host-screen')?.parentElement;
  return !!overlay && target.getBoundingClientRect().top > overlay.getBoundingClientRect().bottom;
}

export function focusScreen(screen: HTMLElement): void {
  const targets = TARGETS.flatMap((target) => findInside(screen, target)).filter(
    // What a host adds to a built-in screen gets focus only by asking for it.
    (target) => target.matches('[data-autofocus]') || !findAround(target, '.minofall-host-actions'),
  );
  for (const target of [...targets.filter((target) => !isBelowTheFold(target)), screen]) {
    // One that is hidden or disabled does not take it.
    focusQuietly(target);
    if (hasFocus(screen)) return;
  }
}

/** Does nothing unless the host's own screen is showing. */
export function focusHostScreen(root: HTMLElement): void {
  const screen = root.querySelector<HTMLElement>('.minofall-host-screen:not([hidden])');
  if (screen) focusScreen(screen);
}

export function focusGame(root: HTMLElement): void {
  focusQuietly(root);
  if (hasFocus(root)) focusHostScreen(root);
}

/** Keeps focus on a host's screen that removes the focused control, as after a form is sent. */
export function keepFocusOnScreen(screen: HTMLElement): Cleanup {
  const document = screen.ownerDocument;
  /** The control that focus entered at. No event tells of its moves within a web component. */
  let holder: Element | null = null;
  const observer = new MutationObserver(() => {
    if (holder && document.activeElement === document.body) focusScreen(screen);
  });

  function followFocus(): void {
    holder = hasFocus(screen) ? focusedNear(screen) : null;
    if (!holder) return;
    // An observer sees into no shadow root or slot, so it needs each step of the way.
    const path = [holder, ...ancestorsOf(holder)];
    for (const { parentNode } of path.slice(0, path.indexOf(screen))) {
      observer.observe(parentNode as Node, { childList: true, subtree: true });
    }
  }

  function onFocusOut(event: FocusEvent): void {
    const [control] = event.composedPath() as Element[];
    const last = holder;
    // A browser may send this just before it removes the control, so the answer has to wait.
    queueMicrotask(() => {
      if (holder === last && control?.isConnected) holder = null;
    });
  }

  followFocus();
  return combine(
    listen(screen, 'focusin', followFocus),
    listen(screen, 'focusout', onFocusOut),
    () => observer.disconnect(),
  );
}
