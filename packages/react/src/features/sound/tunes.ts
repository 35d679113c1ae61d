import type { RuntimeEvent } from '../../runtime/state';

/** Notes played one after another, in semitones from the A at 440 Hz. */
export interface Tune {
  readonly notes: readonly number[];
  readonly noteSeconds: number;
  readonly volume: number;
}

/** Chooses the sound of an event, if it has one. */
export type TunePicker = (event: RuntimeEvent) => Tune | undefined;

const CLEAR_NOTES = [3, 7, 10, 15, 19, 22];

export const ENDINGS: Record<'won' | 'lost', Tune> = {
  won: { notes: [3, 10, 15, 19], noteSeconds: 0.16, volume: 0.1 },
  lost: { notes: [-2, -6, -9, -14], noteSeconds: 0.16, volume: 0.1 },
};

export function tuneFor(event: RuntimeEvent): Tune | undefined {
  switch (event.type) {
    case 'move':
      return { notes: [event.action === 'softDrop' ? -14 : -9], noteSeconds: 0.03, volume: 0.04 };
    case 'rotate':
    case 'hold':
    case 'redo':
    case 'volumeChange':
      return { notes: [-2, 3], noteSeconds: 0.03, volume: 0.05 };
    case 'lock':
      return { notes: [-21], noteSeconds: 0.09, volume: 0.16 };
    case 'lineClear':
      return { notes: CLEAR_NOTES.slice(0, event.count + 1), noteSeconds: 0.07, volume: 0.1 };
    case 'levelChange':
      return { notes: [15, 22, 27], noteSeconds: 0.11, volume: 0.07 };
    case 'stackReset':
      return { notes: [10, 3, -2, -9, 3], noteSeconds: 0.09, volume: 0.1 };
    case 'undo':
      return { notes: [3, -2], noteSeconds: 0.05, volume: 0.05 };
    case 'countdown':
      return { notes: [event.count ? 3 : 15], noteSeconds: 0.09, volume: 0.08 };
    case 'gameOver':
      return event.reason === 'won' ? ENDINGS.won : ENDINGS.lost;
    default:
      return undefined;
  }
}
