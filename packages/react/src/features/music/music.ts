import { openAudio } from '../../runtime/audio/open-audio';
import { type Cleanup, combine, windowOf } from '../../runtime/dom';
import type { Runtime } from '../../runtime/runtime';
import { watch } from '../../runtime/store';
import { notesAt, stepSecondsFor } from './song';

/** A timer is too uneven to play notes by, so it hands them to the speaker ahead of their time. */
const TIMER_MS = 250;
const AHEAD_SECONDS = 0.5;

function isWanted({ config, view, state }: Runtime): boolean {
  const { soundOn, settings, isUnattended } = config.get();
  const { status, isInSight, isSuspended } = view.get();
  const isAudible = soundOn && settings.volume * settings.music > 0 && !isUnattended;
  return isAudible && status === 'playing' && isInSight && !isSuspended && !state.get().countdown;
}

/** Plays while a game does. A pause keeps the place in the song, and a new game begins it again. */
export function playMusic(runtime: Runtime, root: HTMLElement): Cleanup {
  const window = windowOf(root);
  const audio = openAudio(runtime, root);
  let timer: number | undefined;
  let step = 0;
  /** When that step is due, on the speaker's clock. */
  let dueAt = 0;

  function scheduleNotes(): void {
    timer = window.setTimeout(scheduleNotes, TIMER_MS);
    const speaker = audio.getSpeaker();
    if (!speaker?.isAwake) return;
    const { volume, music } = runtime.config.get().settings;
    const { rules, level } = runtime.state.get();
    const stepSeconds = stepSecondsFor(rules.fallTime(level));
    // After a stall the song goes on from where it was, and does not rush to catch up.
    dueAt = Math.max(dueAt, speaker.time);
    for (; dueAt < speaker.time + AHEAD_SECONDS; dueAt += stepSeconds) {
      for (const note of notesAt(step++, stepSeconds))
        speaker.play({ ...note, start: dueAt, gain: note.gain * volume * music });
    }
  }

  function stop(): void {
    window.clearTimeout(timer);
    timer = undefined;
    dueAt = 0;
    audio.silence();
  }

  function follow(): void {
    if (!isWanted(runtime)) stop();
    else if (timer === undefined) scheduleNotes();
  }

  function rewind(): void {
    stop();
    step = 0;
    follow();
  }

  return combine(
    watch([runtime.config, runtime.view], follow),
    runtime.events.subscribe(({ type }) => {
      if (type === 'start') rewind();
      if (type === 'countdown') follow();
    }),
    stop,
    audio.close,
  );
}
