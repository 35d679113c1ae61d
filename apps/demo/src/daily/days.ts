const DAY_MS = 24 * 60 * 60 * 1000;

const KEY_OF_A_DAY = /^minofall\.demo\.daily\.(\d{4}-\d\d-\d\d)(?:\.|$)/;

/** The date in UTC, such as `2030-01-31`. It is the seed of that day's challenge. */
export function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function nameOfDay(day: string): string {
  return new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
}

export function keysOfDay(day: string): { persistKey: string; scoresKey: string } {
  return {
    persistKey: `minofall.demo.daily.${day}`,
    scoresKey: `minofall.demo.daily.${day}.scores`,
  };
}

/** Yesterday's keys stay, as its game may still be in play in some tab. */
export function outdatedKeys(keys: readonly string[], today: string): string[] {
  const yesterday = dayAt(Date.parse(today) - DAY_MS);
  return keys.filter((key) => (KEY_OF_A_DAY.exec(key)?.[1] ?? today) < yesterday);
}

export function forgetOldDays(today: string): void {
  try {
    for (const key of outdatedKeys(Object.keys(localStorage), today)) localStorage.removeItem(key);
  } catch {
    // Storage is blocked, so there is nothing to remove. The game itself warns the player.
  }
}
