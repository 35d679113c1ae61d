import { beforeEach, vi } from 'vitest';

/** The context that was made last. */
export let audio: FakeAudioContext;
export const contexts: FakeAudioContext[] = [];

/** Keeps the notes that reach the loudspeaker. Its clock stands still unless it is running. */
class FakeAudioContext {
  state = 'running';
  currentTime = 0;
  canResume = true;
  destination = {};
  #oscillators = [];

  constructor() {
    audio = this;
    contexts.push(this);
  }

  get played() {
    return this.#oscillators.filter(({ next: envelope }) => envelope.next.next);
  }

  /** The gain with which each note begins. */
  get notes() {
    return this.played.map(({ next }) => next.peak);
  }

  /** In semitones from the A at 440 Hz. */
  get pitches() {
    return this.played.map(({ frequency }) => Math.round(12 * Math.log2(frequency.value / 440)));
  }

  async resume() {
    if (!this.canResume) throw new DOMException('Interrupted', 'InvalidStateError');
    this.state = 'running';
  }

  async close() {
    this.state = 'closed';
  }

  createGain() {
    const node = {
      connect: (next) => Object.assign(node, { next }).next,
      disconnect: () => Object.assign(node, { next: undefined }),
      gain: {
        setValueAtTime: (peak) => Object.assign(node, { peak }),
        exponentialRampToValueAtTime() {},
      },
    };
    return node;
  }

  createOscillator() {
    const node = Object.assign(this.createGain(), {
      frequency: {},
      start: (startsAt) => Object.assign(node, { startsAt }),
      stop() {},
    });
    this.#oscillators.push(node);
    return node;
  }
}

beforeEach(() => {
  audio = undefined;
  contexts.length = 0;
  vi.stubGlobal('AudioContext', FakeAudioContext);
});
