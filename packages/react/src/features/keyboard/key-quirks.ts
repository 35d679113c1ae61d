// Some systems report some keys wrongly. This passes on what the fingers really did.
import { type Cleanup, combine, isInField, listen, windowOf } from '../../runtime/dom';
import type { Runtime } from '../../runtime/runtime';

/** Windows sends a false Left Ctrl just before AltGr, so a Left Ctrl waits this long to be sure. */
const ALT_GRAPH_MS = 10;

const SHIFTS = ['ShiftLeft', 'ShiftRight'];

/** `up` gets the code of the key that came up, which need not be that of the event. */
export function listenToTrueKeys(
  runtime: Runtime,
  root: HTMLElement,
  down: (event: KeyboardEvent) => void,
  up: (code: string, event: KeyboardEvent) => void,
): Cleanup {
  const window = windowOf(root);
  const isOn = (system: string): boolean => window.navigator.platform.startsWith(system);
  // A remote desktop brings the false Ctrl to other systems, but there play must not wait for it.
  const distrustsCtrl = (): boolean => isOn('Win') || !runtime.isPersonPlaying;
  let waitingCtrl: KeyboardEvent | undefined;
  let timer: number | undefined;

  function dropCtrl(): void {
    window.clearTimeout(timer);
    waitingCtrl = undefined;
  }

  function passOnCtrl(): void {
    const event = waitingCtrl;
    dropCtrl();
    if (event) down(event);
  }

  function onKey(event: KeyboardEvent): void {
    const { code } = event;
    if (event.key === 'AltGraph') dropCtrl();
    else passOnCtrl();
    if (code === 'CapsLock' && isOn('Mac')) {
      // macOS sends one event for each press, as the light goes on or off.
      down(event);
      up(code, event);
    } else if (event.type === 'keyup') {
      // Of two Shift keys, Windows reports only the last to come up.
      for (const each of SHIFTS.includes(code) && !event.shiftKey ? SHIFTS : [code])
        up(each, event);
    } else if (code === 'ControlLeft' && distrustsCtrl() && !isInField(event)) {
      waitingCtrl = event;
      timer = window.setTimeout(passOnCtrl, ALT_GRAPH_MS);
    } else {
      down(event);
    }
  }

  return combine(
    listen(root, 'keydown', onKey),
    listen(root, 'keyup', onKey),
    listen(root, 'focusout', dropCtrl),
    dropCtrl,
  );
}
