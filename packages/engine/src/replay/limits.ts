import { refuse } from './errors';

/** Characters. A day at ten held keys a second takes under four million. */
const MAX_TEXT_LENGTH = 16_000_000;

const MAX_DAYS = 30;
const MS_PER_DAY = 86_400_000;

export function checkLength(length: number): void {
  if (length > MAX_TEXT_LENGTH) {
    refuse('tooLarge', `The text is over the limit of ${MAX_TEXT_LENGTH} characters.`);
  }
}

export function checkDuration(ms: number): void {
  if (ms > MAX_DAYS * MS_PER_DAY) {
    refuse('tooLong', `The game is over the limit of ${MAX_DAYS} days.`);
  }
}
