const SILENCE = 0.0001;

/** A note that begins at its `gain` and dies away. Times are seconds on the speaker's clock. */
export interface Note {
  /** Semitones from the A at 440 Hz. */
  readonly pitch: number;
  readonly start: number;
  readonly seconds: number;
  readonly gain: number;
  readonly wave?: OscillatorType | undefined;
}

/** Plays notes through an audio context of its own. */
export class Speaker {
  readonly #context: AudioContext;
  #output: GainNode | undefined;

  constructor(context: AudioContext) {
    this.#context = context;
  }

  /** Its clock, which stands still unless it is awake. */
  get time(): number {
    return this.#context.currentTime;
  }

  get isAwake(): boolean {
    return this.#context.state === 'running';
  }

  /** A context is suspended at first, and iOS interrupts it for a call or a locked screen. */
  wake(): void {
    // It is refused while the interruption lasts, and the next sound asks again.
    if (!this.isAwake) this.#context.resume().catch(() => {});
  }

  play({ pitch, start, seconds, gain, wave = 'triangle' }: Note): void {
    const context = this.#context;
    if (!this.#output) {
      this.#output = context.createGain();
      this.#output.connect(context.destination);
    }
    const oscillator = context.createOscillator();
    const envelope = context.createGain();
    oscillator.type = wave;
    oscillator.frequency.value = 440 * 2 ** (pitch / 12);
    envelope.gain.setValueAtTime(gain, start);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, start + seconds);
    oscillator.connect(envelope).connect(this.#output);
    oscillator.start(start);
    oscillator.stop(start + seconds);
  }

  /** Cuts off whatever is sounding, or waiting to. */
  silence(): void {
    this.#output?.disconnect();
    this.#output = undefined;
  }

  close(): void {
    void this.#context.close();
  }
}
