import type { Tune } from './tunes';

const SILENCE = 0.0001;

/** An instant key repeat makes many moves at once, and their notes would add up to one loud one. */
const SAME_TUNE_GAP_SECONDS = 0.02;

/** Plays tunes through an audio context of its own. */
export class Speaker {
  readonly #context: AudioContext;
  #output: GainNode | undefined;
  /** When each tune last began, by its notes. */
  readonly #startTimes = new Map<string, number>();

  constructor(context: AudioContext) {
    this.#context = context;
  }

  /** A context is suspended at first, and iOS interrupts it for a call or a locked screen. */
  wake(): void {
    // It is refused while the interruption lasts, and the next sound asks again.
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }

  /** `volume` is from 0 to 1. */
  play(tune: Tune, volume: number): void {
    const { currentTime, state } = this.#context;
    const key = tune.notes.join();
    if (currentTime - (this.#startTimes.get(key) ?? -Infinity) < SAME_TUNE_GAP_SECONDS) return;
    // The clock of a stopped context stands still, so all that waited would sound together.
    if (state !== 'running') this.silence();
    this.#startTimes.set(key, currentTime);
    for (const [index, note] of tune.notes.entries()) {
      const start = currentTime + index * tune.noteSeconds;
      this.#playNote(note, start, start + tune.noteSeconds * 2, tune.volume * volume);
    }
  }

  /** Cuts off whatever is sounding, or waiting to. */
  silence(): void {
    this.#output?.disconnect();
    this.#output = undefined;
    this.#startTimes.clear();
  }

  close(): void {
    void this.#context.close();
  }

  #playNote(note: number, start: number, end: number, gain: number): void {
    const context = this.#context;
    if (!this.#output) {
      this.#output = context.createGain();
      this.#output.connect(context.destination);
    }
    const oscillator = context.createOscillator();
    const envelope = context.createGain();
    oscillator.type = 'triangle';
    oscillator.frequency.value = 440 * 2 ** (note / 12);
    envelope.gain.setValueAtTime(gain, start);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    oscillator.connect(envelope).connect(this.#output);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
