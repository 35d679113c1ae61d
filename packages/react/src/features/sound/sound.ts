import { type Cleanup, combine, listen, windowOf } from '../../runtime/dom';
import type { Seat } from '../../runtime/seat';
import { onChange } from '../../runtime/store';
import { Speaker } from './speaker';
import type { TunePicker } from './tunes';

function turnOn(
  seat: Seat,
  root: HTMLElement,
  tuneFor: TunePicker,
  hadGesture: () => boolean,
): Cleanup {
  const { AudioContext } = windowOf(root);
  let speaker: Speaker | undefined;

  function wake(): void {
    if (!hadGesture() || !AudioContext) return;
    speaker ??= new Speaker(new AudioContext());
    speaker.wake();
  }

  return combine(
    // Safari lets sound begin only inside the handler of a gesture.
    listen(root, 'pointerup', wake),
    listen(root, 'keyup', wake),
    seat.events.subscribe((event) => {
      if (event.type === 'pause') speaker?.silence();
      const tune = tuneFor(event);
      const { volume } = seat.preferences.get().settings;
      if (!tune || !volume) return;
      wake();
      speaker?.play(tune, volume);
    }),
    () => speaker?.close(),
  );
}

/** Synthesised effects. There is no audio context until the player has touched the game. */
export function playSounds(seat: Seat, root: HTMLElement, tuneFor: TunePicker): Cleanup {
  let hadGesture = false;
  let turnOff: Cleanup | undefined;

  function noteGesture(): void {
    hadGesture = true;
  }

  function switchTo(isOn: boolean): void {
    turnOff?.();
    turnOff = isOn ? turnOn(seat, root, tuneFor, () => hadGesture) : undefined;
  }

  switchTo(seat.preferences.get().soundOn);
  return combine(
    listen(root, 'pointerdown', noteGesture, { once: true }),
    listen(root, 'keydown', noteGesture, { once: true }),
    onChange(seat.preferences, ({ soundOn }) => soundOn, switchTo),
    () => switchTo(false),
  );
}
