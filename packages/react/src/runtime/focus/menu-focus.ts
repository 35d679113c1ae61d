// Moves focus around a screen for the arrow keys and the D-pad.
import { ancestorsOf, findAround, findInside, focusedNear, focusQuietly } from '../dom';
import { CONTROLS } from './screen-focus';

type Step = -1 | 1;

/** Its controls stand side by side, and count as one on the way up or down. */
const ROW = '.minofall-row';

const SCROLL_STEP_PX = 48;

const rowOf = (stop: Element): Element => findAround(stop, ROW) ?? stop;

function stopsOf(root: HTMLElement): HTMLElement[] {
  const screens = [...root.querySelectorAll('.minofall-overlay > :not([hidden])')];
  return screens.flatMap((screen) =>
    findInside(screen, `${CONTROLS},[role=document][tabindex="0"]`),
  );
}

export function focusedControl(root: HTMLElement): HTMLElement | undefined {
  return stopsOf(root).find((stop) => stop === focusedNear(root));
}

/** Scrolls the screen alone. `scrollIntoView` would move the page too. */
function focusAndReveal(control: HTMLElement | undefined): void {
  focusQuietly(control);
  if (!control) return;
  for (const box of ancestorsOf(control).filter((each) => findAround(each, '.minofall-overlay'))) {
    const inner = rowOf(control).getBoundingClientRect();
    const outer = box.getBoundingClientRect();
    box.scrollTop += Math.min(inner.top - outer.top, Math.max(0, inner.bottom - outer.bottom));
  }
}

/** Returns whether the element had more to show that way. */
function scroll(element: HTMLElement, step: Step): boolean {
  const before = element.scrollTop;
  element.scrollTop += step * SCROLL_STEP_PX;
  return element.scrollTop !== before;
}

/** Goes to the control above or below, wrapping at either end. A long text scrolls first. */
export function moveFocus(root: HTMLElement, step: Step): void {
  const stops = stopsOf(root);
  const focused = focusedControl(root);
  if (focused?.matches('[role=document]') && scroll(focused, step)) return;
  const rows = [...new Set(stops.map(rowOf))];
  const index = focused ? rows.indexOf(rowOf(focused)) + step : Math.min(0, step);
  const inRow = stops.filter((stop) => rowOf(stop) === rows.at(index % rows.length));
  focusAndReveal(inRow.find((stop) => stop.matches(':checked')) ?? inRow[0]);
}

/** Goes to the button beside the focused one. Returns whether focus is in such a row. */
export function moveInRow(root: HTMLElement, step: Step): boolean {
  const focused = focusedControl(root);
  if (!focused) return false;
  const buttons = findInside(rowOf(focused), 'button');
  const index = buttons.indexOf(focused);
  if (index >= 0) focusAndReveal(buttons.at((index + step) % buttons.length));
  return index >= 0;
}

/** Does to a slider or a group of radio buttons what the arrow keys do by themselves. */
export function stepField(root: HTMLElement, step: Step): void {
  const field = focusedControl(root) as HTMLInputElement | undefined;
  if (field?.type === 'range') {
    field[step > 0 ? 'stepUp' : 'stepDown']();
    field.dispatchEvent(new Event('input', { bubbles: true }));
  } else if (field?.type === 'radio') {
    const group = stopsOf(root).filter((stop) => stop.getAttribute('name') === field.name);
    const next = group[group.indexOf(field) + step];
    focusQuietly(next);
    next?.click();
  }
}
