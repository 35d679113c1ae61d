// The streak and the past results follow from each day's scores. Only the game writes those, so
// they are as safe as any from other tabs and from damage.
import { readTetrisScores, type TetrisScore } from '@minofall/react';
import { figureWithUnit } from '../scores/figures';
import { dayAt, dayBefore, nameOfDay, weekUpTo } from './days';

const KEY_OF_A_DAY = /^minofall\.demo\.daily\.(\d{4}-\d\d-\d\d)(?:\.scores)?$/;

export function keysOfDay(day: string): { persistKey: string; scoresKey: string } {
  return {
    persistKey: `minofall.demo.daily.${day}`,
    scoresKey: `minofall.demo.daily.${day}.scores`,
  };
}

/** Storage may be blocked, or hold nonsense. The game itself tells the player of that. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Best first. Scores from before the challenge had the half turn are among them. */
export function scoresOfDay(day: string): TetrisScore[] {
  const rows = readTetrisScores(keysOfDay(day)).flatMap(({ rows }) => rows);
  return rows.sort((one, other) => other.score - one.score).slice(0, 10);
}

/** Scores that cannot be read still show that the day was played. */
export function wasPlayed(day: string): boolean {
  const isStored = attempt(() => localStorage.getItem(keysOfDay(day).scoresKey));
  return !!isStored || scoresOfDay(day).length > 0;
}

/** The days played in a row. A streak that reaches yesterday is alive until today is over. */
export function streakOn(today: string): number {
  let streak = wasPlayed(today) ? 1 : 0;
  for (let day = dayBefore(today); wasPlayed(day); day = dayBefore(day)) streak++;
  return streak;
}

/** The days up to `today` of which anything is stored, newest first. */
function storedDays(today: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const days = new Set(keys.flatMap((key) => KEY_OF_A_DAY.exec(key)?.[1] ?? []));
  return [...days]
    .filter((day) => day <= today && Date.parse(day))
    .sort()
    .reverse();
}

export function hasUnfinishedGame(day: string): boolean {
  const stored = attempt(() => JSON.parse(`${localStorage.getItem(keysOfDay(day).persistKey)}`));
  return stored?.version === 1 && typeof (stored.game ?? stored.others?.[0]?.game) === 'string';
}

/** A game that was left unfinished comes before today's. */
export function dayToOpen(today: string): string {
  return storedDays(today).find(hasUnfinishedGame) ?? today;
}

export function latestDayPlayed(): string | undefined {
  const today = dayAt(Date.now());
  return [today, ...storedDays(today)].find((day) => scoresOfDay(day).length);
}

/** The day's best and the streak, with a square for each of the last seven days. */
export function lineToShare(day: string): string | undefined {
  const [best] = scoresOfDay(day);
  if (!best) return undefined;
  const week = weekUpTo(day).map((other) => (wasPlayed(other) ? '🟨' : '⬜'));
  const result = `Minofall daily, ${nameOfDay(day)}: ${figureWithUnit(best)}`;
  return `${result} ${week.join('')} ${streakOn(day)}-day streak`;
}
