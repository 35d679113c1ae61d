import { windowOf } from '../dom';

/** Whether a finger is the main pointer. jsdom, where hosts run their tests, cannot tell. */
export function isTouchDevice(root: HTMLElement | null): boolean {
  return !!root && !!windowOf(root).matchMedia?.('(pointer: coarse)').matches;
}
