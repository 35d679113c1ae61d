import type { LockEvent } from '@minofall/engine';
import { isToppedOut } from '../../runtime/danger';
import type { RuntimeEvent } from '../../runtime/state';

/** Notes played one after another, in semitones from the A at 440 Hz. */
export interface Tune {
  readonly notes: readonly number[];
  readonly noteSeconds: number;
  readonly volume: number;
  /** A triangle by default. A square is harsher, and much louder at the same volume. */
  readonly wave?: OscillatorType;
  /** In seconds. It lets the tune of what came just before finish. */
  readonly delay?: number;
}

/** Chooses the sound of an event, if it has one. */
export type TunePicker = (event: RuntimeEvent) => Tune | undefined;

/** A chord of C major, upwards. A clear plays two more of its notes for each row. */
const CLEAR_NOTES = [3, 7, 10, 15, 19, 22, 27, 31];
/** A pentatonic scale, which a combo climbs. */
const COMBO_NOTES = [15, 17, 19, 22, 24, 27, 29, 31, 34, 36, 39];

export const ENDINGS: Record<'won' | 'lost', Tune> = {
  won: { notes: [3, 10, 15, 19], noteSeconds: 0.16, volume: 0.1 },
  lost: { notes: [-2, -6, -9, -14], noteSeconds: 0.16, volume: 0.1 },
};

/** For each piece that enters while the stack is near the top. */
export const HEARTBEAT: Tune = { notes: [-12, -13], noteSeconds: 0.11, volume: 0.12, delay: 0.15 };

const TOP_OUT: Tune = {
  notes: [-2, -6, -9, -14, -18, -21, -26],
  noteSeconds: 0.085,
  volume: 0.05,
  wave: 'square',
};

const FANFARE: Tune = {
  notes: [10, 15, 19, 22, 22, 19, 22, 27, 27, 27],
  noteSeconds: 0.1,
  volume: 0.09,
  delay: 0.7,
};

function tuneOfLock({ feats, combo, cause }: LockEvent): Tune {
  if (feats.some((feat) => feat.endsWith('Spin')))
    return { notes: [10, 22, 12, 24, 15, 27], noteSeconds: 0.035, volume: 0.1, wave: 'sine' };
  if (feats.includes('combo')) {
    const notes = COMBO_NOTES.slice(0, combo + 1).slice(-2);
    return { notes, noteSeconds: 0.06, volume: 0.03, wave: 'square' };
  }
  if (cause === 'hardDrop') return { notes: [-9, -16, -28], noteSeconds: 0.035, volume: 0.22 };
  return { notes: [-21], noteSeconds: 0.09, volume: 0.16 };
}

export function tuneFor(event: RuntimeEvent): Tune | undefined {
  switch (event.type) {
    case 'move':
      return { notes: [event.action === 'softDrop' ? -14 : -9], noteSeconds: 0.03, volume: 0.04 };
    case 'rotate':
      // A push-out or a kick adds a note.
      return { notes: event.retries ? [-2, 3, 10] : [-2, 3], noteSeconds: 0.03, volume: 0.05 };
    case 'hold':
    case 'redo':
    case 'volumeChange':
      return { notes: [-2, 3], noteSeconds: 0.03, volume: 0.05 };
    case 'refusal':
      if (!event.action.startsWith('rotate')) return undefined;
      return { notes: [-19, -20], noteSeconds: 0.04, volume: 0.03, wave: 'square' };
    case 'lock':
      return tuneOfLock(event);
    case 'lineClear': {
      const notes = CLEAR_NOTES.slice(0, 2 * event.count);
      return { notes, noteSeconds: 0.06, volume: 0.08 + 0.01 * notes.length };
    }
    case 'levelChange':
      return { notes: [15, 22, 27], noteSeconds: 0.11, volume: 0.09, delay: 0.25 };
    case 'stackReset':
      return { notes: [10, 3, -2, -9, 3], noteSeconds: 0.09, volume: 0.1 };
    case 'undo':
      return { notes: [3, -2], noteSeconds: 0.05, volume: 0.05 };
    case 'countdown':
      return { notes: [event.count ? 3 : 15], noteSeconds: 0.09, volume: 0.08 };
    case 'gameOver':
      if (isToppedOut(event.reason)) return TOP_OUT;
      return event.reason === 'won' ? ENDINGS.won : ENDINGS.lost;
    case 'moment':
      return FANFARE;
    default:
      return undefined;
  }
}
