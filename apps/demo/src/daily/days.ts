// A day is a date in UTC, so it is the same everywhere, and always 24 hours long.
const DAY_MS = 24 * 60 * 60 * 1000;

/** The date, such as `2030-01-31`. It is the seed of that day's challenge. */
export function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dayBefore(day: string): string {
  return dayAt(Date.parse(day) - DAY_MS);
}

export function nameOfDay(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}

export function shortNameOfDay(day: string): string {
  const format = { day: 'numeric', month: 'short', timeZone: 'UTC' } as const;
  return new Date(day).toLocaleDateString('en-GB', format);
}

/** The wait for the next day, such as `5 h 12 min`. A minute that has begun counts as whole. */
export function waitAt(time: number): string {
  const minutes = Math.ceil((DAY_MS - (time % DAY_MS)) / 60_000);
  const hours = Math.floor(minutes / 60);
  return [hours && `${hours} h`, minutes % 60 && `${minutes % 60} min`].filter(Boolean).join(' ');
}

/** Seven days, of which `day` is the last. */
export function weekUpTo(day: string): string[] {
  return [6, 5, 4, 3, 2, 1, 0].map((back) => dayAt(Date.parse(day) - back * DAY_MS));
}
