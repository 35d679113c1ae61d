// Where focus goes on a screen, be it built in or the host's.
import { focusQuietly, hasFocus } from '../runtime/dom';

export const CONTROLS =
  ':is(button,input,select,textarea,a[href],summary,[tabindex])' +
  ':not(:disabled,[type=hidden],[tabindex="-1"])';

/** In order of preference. */
const TARGETS = [
  '[data-autofocus]',
  'input:is(:not([type]),[type=text],[type=email]),textarea',
  '.minofall-primary',
  CONTROLS,
];

export function focusScreen(screen: HTMLElement): void {
  const targets = TARGETS.flatMap((target) => [...screen.querySelectorAll<HTMLElement>(target)]);
  for (const target of [...targets, screen]) {
    // One that is hidden or disabled does not take it.
    focusQuietly(target);
    if (hasFocus(screen)) return;
  }
}

/** Does nothing unless the host's own screen is showing. */
export function focusHostScreen(root: HTMLElement): void {
  const screen = root.querySelector<HTMLElement>('.minofall-host-screen');
  if (screen) focusScreen(screen);
}
