import { createGame } from '@minofall/engine';
import type { TetrisStorage } from '@minofall/react';
import { tableName } from '../../packages/react/src/features/scores/score-book';
import { GESTURE_NAMES } from '../../packages/react/src/runtime/input/touch-tips';

export const SAMPLE_SCORES = [
  { name: 'Heron', score: 1240, lines: 96, level: 7, date: '2025-03-14T12:00:00Z' },
  { name: 'Żuraw', score: 615, lines: 71, level: 5, date: '2025-03-02T12:00:00Z' },
  { name: 'Otter 🦦', score: 188, lines: 40, level: 3, date: '2025-02-21T12:00:00Z' },
  { name: 'Wren', score: 12, lines: 9, level: 1, date: '2025-02-09T12:00:00Z' },
];

export function memoryStorage(): TetrisStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
  };
}

/** The storage of someone who has just begun their first game on a touch screen. */
export function storageOfNewcomer(): TetrisStorage {
  const storage = memoryStorage();
  const settings = { version: 1, hasSeenHelp: true, touchTips: [...GESTURE_NAMES, 'buttons'] };
  storage.setItem('minofall.settings', JSON.stringify(settings));
  return storage;
}

/** A storage whose table for the default game has a few rows. */
export function storageWithScores(): TetrisStorage {
  const storage = memoryStorage();
  const tables = { [tableName(createGame().settings)]: SAMPLE_SCORES };
  storage.setItem('minofall.scores', JSON.stringify({ version: 1, tables }));
  return storage;
}
