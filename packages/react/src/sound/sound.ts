import { type Cleanup, combine, listen, windowOf } from '../runtime/dom';
import type { Seat } from '../runtime/seat';
import type { SeatEvent } from '../runtime/seat-state';
import { onChange } from '../runtime/store';

/** Notes played one after another, in semitones from the A at 440 Hz. */
interface Tune {
  readonly notes: readonly number[];
  readonly noteSeconds: number;
  readonly volume: number;
}

const CLEAR_NOTES = [3, 7, 10, 15, 19, 22];
const SILENCE = 0.0001;

function tuneFor(event: SeatEvent): Tune | undefined {
  switch (event.type) {
    case 'move':
      return { notes: [event.action === 'softDrop' ? -14 : -9], noteSeconds: 0.03, volume: 0.04 };
    case 'rotate':
    case 'hold':
    case 'redo':
      return { notes: [-2, 3], noteSeconds: 0.03, volume: 0.05 };
    case 'lock':
      return { notes: [-21], noteSeconds: 0.09, volume: 0.16 };
    case 'lineClear':
      return { notes: CLEAR_NOTES.slice(0, event.count + 1), noteSeconds: 0.07, volume: 0.1 };
    case 'levelChange':
      return { notes: [15, 22, 27], noteSeconds: 0.11, volume: 0.07 };
    case 'undo':
      return { notes: [3, -2], noteSeconds: 0.05, volume: 0.05 };
    case 'countdown':
      return { notes: [event.count ? 3 : 15], noteSeconds: 0.09, volume: 0.08 };
    case 'gameOver': {
      const notes = event.reason === 'won' ? [3, 10, 15, 19] : [-2, -6, -9, -14];
      return { notes, noteSeconds: 0.16, volume: 0.1 };
    }
    default:
      return undefined;
  }
}

function play(context: AudioContext, output: AudioNode, tune: Tune): void {
  for (const [index, note] of tune.notes.entries()) {
    const start = context.currentTime + index * tune.noteSeconds;
    const end = start + tune.noteSeconds * 2;
    const oscillator = context.createOscillator();
    const envelope = context.createGain();
    oscillator.type = 'triangle';
    oscillator.frequency.value = 440 * 2 ** (note / 12);
    envelope.gain.setValueAtTime(tune.volume, start);
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
    oscillator.connect(envelope).connect(output);
    oscillator.start(start);
    oscillator.stop(end);
  }
}

function turnOn(seat: Seat, root: HTMLElement, hadGesture: () => boolean): Cleanup {
  const { AudioContext } = windowOf(root);
  let context: AudioContext | undefined;
  let output: GainNode | undefined;

  function wake(): void {
    if (!hadGesture() || !AudioContext) return;
    context ??= new AudioContext();
    if (context.state === 'suspended') void context.resume();
  }

  return combine(
    // Safari lets sound begin only inside the handler of a gesture.
    listen(root, 'pointerup', wake),
    listen(root, 'keyup', wake),
    seat.events.subscribe((event) => {
      if (event.type === 'pause') {
        output?.disconnect();
        output = undefined;
      }
      const tune = tuneFor(event);
      if (tune) wake();
      if (!tune || !context) return;
      if (!output) {
        output = context.createGain();
        output.connect(context.destination);
      }
      play(context, output, tune);
    }),
    () => void context?.close(),
  );
}

/** Synthesised effects. There is no audio context until the player has touched the game. */
export function playSounds(seat: Seat, root: HTMLElement): Cleanup {
  let hadGesture = false;
  let turnOff: Cleanup | undefined;

  function noteGesture(): void {
    hadGesture = true;
  }

  function switchTo(isOn: boolean): void {
    turnOff?.();
    turnOff = isOn ? turnOn(seat, root, () => hadGesture) : undefined;
  }

  switchTo(seat.preferences.get().soundOn);
  return combine(
    listen(root, 'pointerdown', noteGesture, { once: true }),
    listen(root, 'keydown', noteGesture, { once: true }),
    onChange(seat.preferences, ({ soundOn }) => soundOn, switchTo),
    () => switchTo(false),
  );
}
