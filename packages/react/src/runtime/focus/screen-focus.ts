// Where focus goes on a screen, be it built in or the host's.
import { type Cleanup, combine, focusQuietly, hasFocus, listen } from '../dom';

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
  const overlay = target.closest('.minofall-host-screen')?.parentElement;
  return !!overlay && target.getBoundingClientRect().top > overlay.getBoundingClientRect().bottom;
}

export function focusScreen(screen: HTMLElement): void {
  const targets = TARGETS.flatMap((target) => [...screen.querySelectorAll<HTMLElement>(target)]);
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
  let holder = screen.contains(document.activeElement) ? document.activeElement : null;
  const observer = new MutationObserver(() => {
    const isFocusLost = holder && !holder.isConnected && document.activeElement === document.body;
    if (isFocusLost) focusScreen(screen);
  });
  observer.observe(screen, { childList: true, subtree: true });
  return combine(
    listen(screen, 'focusin', ({ target }) => {
      holder = target as Element;
    }),
    // A browser may send this just before it removes the control, so the answer has to wait.
    listen(screen, 'focusout', ({ target }) =>
      queueMicrotask(() => {
        if (holder === target && holder?.isConnected) holder = null;
      }),
    ),
    () => observer.disconnect(),
  );
}
