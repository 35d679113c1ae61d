import { openAudio } from '../../runtime/audio/open-audio';
import { isInDanger } from '../../runtime/danger';
import { type Cleanup, combine } from '../../runtime/dom';
import type { Runtime } from '../../runtime/runtime';
import type { RuntimeEvent } from '../../runtime/state';
import { onChange } from '../../runtime/store';
import { HEARTBEAT, type Tune, type TunePicker } from './tunes';

/** An instant key repeat makes many moves at once, and their notes would add up to one loud one. */
const SAME_TUNE_GAP_SECONDS = 0.02;

export function playSounds(runtime: Runtime, root: HTMLElement, pickTune: TunePicker): Cleanup {
  const audio = openAudio(runtime, root);
  /** When each tune last began, by its notes. */
  const startTimes = new Map<string, number>();

  function play({ notes, noteSeconds, volume, wave, delay = 0 }: Tune): void {
    const speaker = audio.getSpeaker();
    if (!speaker) return;
    const key = notes.join();
    const gap = speaker.time - (startTimes.get(key) ?? -Infinity);
    if (speaker.isAwake && gap < SAME_TUNE_GAP_SECONDS) return;
    // The clock of a stopped context stands still, so all that waited would sound together.
    if (!speaker.isAwake) speaker.silence();
    startTimes.set(key, speaker.time);
    const gain = volume * runtime.config.get().settings.volume;
    for (const [index, pitch] of notes.entries()) {
      const start = speaker.time + delay + index * noteSeconds;
      speaker.play({ pitch, start, seconds: 2 * noteSeconds, gain, wave });
    }
  }

  function hear(event: RuntimeEvent): void {
    if (['pause', 'start', 'quit'].includes(event.type)) audio.silence();
    const tune = pickTune(event);
    if (tune) play(tune);
    const isAtRisk = event.type === 'spawn' && runtime.game && isInDanger(runtime.state.get());
    if (isAtRisk) play(HEARTBEAT);
  }

  return combine(
    runtime.events.subscribe(hear),
    // The next speaker's clock begins at 0.
    onChange(
      runtime.config,
      ({ soundOn }) => soundOn,
      () => startTimes.clear(),
    ),
    audio.close,
  );
}
