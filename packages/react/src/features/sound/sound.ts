import { type Cleanup, combine, listen, windowOf } from '../../runtime/dom';
import type { Runtime } from '../../runtime/runtime';
import { onChange } from '../../runtime/store';
import { Speaker } from './speaker';
import type { TunePicker } from './tunes';

function turnOn(
  runtime: Runtime,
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
    runtime.events.subscribe((event) => {
      if (event.type === 'pause') speaker?.silence();
      const tune = tuneFor(event);
      const { volume } = runtime.config.get().settings;
      if (!tune || !volume) return;
      wake();
      speaker?.play(tune, volume);
    }),
    () => speaker?.close(),
  );
}

/** Synthesised effects. There is no audio context until the player has touched the game. */
export function playSounds(runtime: Runtime, root: HTMLElement, tuneFor: TunePicker): Cleanup {
  let hadGesture = false;
  let turnOff: Cleanup | undefined;

  function noteGesture(): void {
    hadGesture = true;
  }

  function switchTo(isOn: boolean): void {
    turnOff?.();
    turnOff = isOn ? turnOn(runtime, root, tuneFor, () => hadGesture) : undefined;
  }

  switchTo(runtime.config.get().soundOn);
  return combine(
    // Capturing, so that a press counts before the move that it makes.
    listen(root, 'pointerdown', noteGesture, { once: true, capture: true }),
    listen(root, 'keydown', noteGesture, { once: true, capture: true }),
    onChange(runtime.config, ({ soundOn }) => soundOn, switchTo),
    () => switchTo(false),
  );
}
