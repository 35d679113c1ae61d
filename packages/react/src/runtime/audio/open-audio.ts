import { type Cleanup, combine, listen, windowOf } from '../dom';
import type { Runtime } from '../runtime';
import { onChange } from '../store';
import { Speaker } from './speaker';

export interface Audio {
  /** Wakes the speaker and gives it. There is none while the game has to be silent. */
  getSpeaker(): Speaker | undefined;
  silence(): void;
  readonly close: Cleanup;
}

/** There is an audio context only while sound is on, and once the player has touched the game. */
export function openAudio(runtime: Runtime, root: HTMLElement): Audio {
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

  function drop(): void {
    speaker?.close();
    speaker = undefined;
  }

  return {
    getSpeaker() {
      // A round that cannot pause goes on behind the boss screen.
      if (!runtime.config.get().settings.volume || runtime.view.get().isSuspended) return undefined;
      wake();
      return speaker;
    },
    silence: () => speaker?.silence(),
    close: combine(
      // Capturing, so that a press counts before the move that it makes.
      listen(root, 'pointerdown', noteGesture, { once: true, capture: true }),
      listen(root, 'keydown', noteGesture, { once: true, capture: true }),
      // Safari lets sound begin only inside the handler of a gesture.
      listen(root, 'pointerup', wake),
      listen(root, 'keyup', wake),
      onChange(runtime.config, ({ soundOn }) => soundOn, drop),
      drop,
    ),
  };
}
