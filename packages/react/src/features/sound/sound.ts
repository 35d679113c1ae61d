import { type Cleanup, combine, listen, windowOf } from '../../runtime/dom';
import type { Runtime } from '../../runtime/runtime';
import type { RuntimeEvent } from '../../runtime/state';
import { onChange } from '../../runtime/store';
import { Speaker } from './speaker';
import type { TunePicker } from './tunes';

/** There is an audio context only while sound is on, and once the player has touched the game. */
export function playSounds(runtime: Runtime, root: HTMLElement, pickTune: TunePicker): Cleanup {
  const { AudioContext } = windowOf(root);
  let hadGesture = false;
  let speaker: Speaker | undefined;

  function noteGesture(): void {
    hadGesture = true;
  }

  function wake(): void {
    if (!runtime.config.get().soundOn || !hadGesture || !AudioContext) return;
    speaker ??= new Speaker(new AudioContext());
    speaker.wake();
  }

  function close(): void {
    speaker?.close();
    speaker = undefined;
  }

  function hear(event: RuntimeEvent): void {
    const { soundOn, settings } = runtime.config.get();
    if (event.type === 'pause') speaker?.silence();
    // A round that cannot pause goes on behind the boss screen.
    const isMuted = !soundOn || !settings.volume || runtime.view.get().isSuspended;
    const tune = !isMuted && pickTune(event);
    if (!tune) return;
    wake();
    speaker?.play(tune, settings.volume);
  }

  return combine(
    // Capturing, so that a press counts before the move that it makes.
    listen(root, 'pointerdown', noteGesture, { once: true, capture: true }),
    listen(root, 'keydown', noteGesture, { once: true, capture: true }),
    // Safari lets sound begin only inside the handler of a gesture.
    listen(root, 'pointerup', wake),
    listen(root, 'keyup', wake),
    runtime.events.subscribe(hear),
    onChange(runtime.config, ({ soundOn }) => soundOn, close),
    close,
  );
}
