// Our own tune, in A minor. Pitches are semitones from the A at 440 Hz.
import type { Note } from '../../runtime/audio/speaker';

/** A rest, in which the note before rings on. */
const _ = null;

/** Each bar has the root of its chord, and eight steps of melody. */
const BARS: readonly (readonly [root: number, melody: readonly (number | null)[]])[] = [
  [-24, [0, _, 3, 7, _, _, 5, 3]],
  [-28, [0, _, _, 3, _, _, _, _]],
  [-21, [-2, _, 3, 7, _, _, 10, 7]],
  [-26, [5, _, _, 2, _, _, _, _]],
  [-24, [0, _, 3, 7, _, _, 12, 10]],
  [-28, [8, _, _, 7, _, _, 3, _]],
  [-26, [5, _, 2, -2, _, _, 2, 5]],
  [-29, [7, _, _, _, _, _, _, _]],
  [-28, [12, _, _, 8, _, _, 3, _]],
  [-26, [10, _, _, 5, _, _, 2, _]],
  [-29, [7, _, 10, 7, _, 2, _, 5]],
  [-24, [3, _, _, 0, _, _, _, _]],
  [-19, [8, _, _, 5, _, _, 0, _]],
  [-26, [2, _, 5, 10, _, _, 8, _]],
  [-21, [7, _, _, 3, _, _, -2, _]],
  [-29, [2, _, _, _, _, _, _, _]],
];

/** The root, its fifth and its octave, in a rhythm of three, three and two. */
const BASS = [0, _, _, 7, _, _, 12, _];
const STEPS_PER_BAR = BASS.length;

/** In beats a minute, where a piece falls a row a second, and where it falls at once. */
const EASY_TEMPO = 90;
const TOP_TEMPO = 180;
/** A fall that is slower than this, in milliseconds a row, slows the song no more. */
const SLOWEST_FALL = 2000;

/** A step is half a beat. The tempo follows the fall, since some games count their levels down. */
export function stepSecondsFor(fallTime: number): number {
  const ease = (Math.min(fallTime, SLOWEST_FALL) / 1000) ** 0.3;
  return 30 / (TOP_TEMPO - (TOP_TEMPO - EASY_TEMPO) * ease);
}

/** The notes that begin on a step, at full volume. The song repeats. */
export function notesAt(step: number, stepSeconds: number): Omit<Note, 'start'>[] {
  const [root = 0, melody = []] = BARS[Math.floor(step / STEPS_PER_BAR) % BARS.length] ?? [];
  const pitch = melody[step % STEPS_PER_BAR] ?? _;
  const bass = BASS[step % STEPS_PER_BAR] ?? _;
  return [
    ...(pitch === _
      ? []
      : [{ pitch, seconds: 6 * stepSeconds, gain: 0.03, wave: 'sine' } as const]),
    ...(bass === _ ? [] : [{ pitch: root + bass, seconds: 5 * stepSeconds, gain: 0.04 }]),
  ];
}
