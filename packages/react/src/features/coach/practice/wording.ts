import type { Finesse, Mistake } from '@minofall/engine/coach';
import { namePress } from '../sentence-strings';
import type { Note } from './notes';
import type { PracticeLabels } from './strings';

function nameMistake({ coach }: PracticeLabels, { reason, played, better }: Mistake): string {
  if (reason.type === 'hole') return coach.noteHole(played.covered.length);
  if (reason.type === 'well') return coach.noteWell(reason.rows.length);
  if (reason.type === 'clear') return coach.noteClear(better.rows.length);
  return played.topsOut ? coach.noteTop : coach.noteHeight(played.height - better.height);
}

function nameFewest(labels: PracticeLabels, { fewest }: Finesse): string {
  const names = fewest.map((press) => namePress(labels, press));
  return (
    new Intl.ListFormat(labels.locale, { style: 'narrow' }).format(names) || labels.coach.justDrop
  );
}

export function describeNote(labels: PracticeLabels, note: Note): string {
  const { coach } = labels;
  if (note.stage === 'holdFirst') return coach.tryWithHold;
  const isRetry = note.stage === 'retry';
  if (note.type === 'mistake')
    return isRetry ? coach.tryOutline : nameMistake(labels, note.mistake);
  const keys = nameFewest(labels, note.finesse);
  return isRetry ? coach.tryKeys(keys) : coach.noteKeys(note.finesse.pressed.length, keys);
}

/** A screen reader cannot see the outline, so this adds its columns. */
export function speakNote(labels: PracticeLabels, note: Note): string {
  const text = describeNote(labels, note);
  if (note.stage === 'locked' || (note.stage === 'retry' && note.type === 'keys')) return text;
  const columns = note.place.cells.map(({ x }) => x + 1);
  return `${text} ${labels.coach.spokenPlace(Math.min(...columns), Math.max(...columns))}`;
}
