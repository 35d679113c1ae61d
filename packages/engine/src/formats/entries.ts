// Reads an entry of a game's log that came from outside.
import { isRecord } from '../core/options';
import { MAX_GAME_MS } from '../game/constants';
import type { Change } from '../game/input-log';
import type { Data } from './envelope';
import { ensure, refuse } from './errors';
import { readInteger, readOneOf } from './fields';
import { readInput, readRepeatInput, refuseUnknownFields } from './format-2';

/** Whole milliseconds of play. */
export function readTime(value: unknown, name: string): number {
  const time = readInteger(value, name, 0, Infinity);
  if (time > MAX_GAME_MS) refuse('tooLong', 'The game is over the limit of 30 days.');
  return time;
}

export function readChange(data: Data): Change {
  const { type } = data;
  ensure(typeof type === 'string', 'type');
  switch (type) {
    case 'startingRepeat':
      return { ...readRepeatInput(data), type };
    case 'assist':
      refuseUnknownFields(data, ['type', 'assist']);
      return { type, assist: readOneOf(data.assist, 'assist', ['bot', 'hint']) };
    case 'undo':
    case 'redo':
      refuseUnknownFields(data, ['type', 'from']);
      return { type, from: readTime(data.from, 'from') };
    case 'pause':
    case 'resume':
    case 'end':
    case 'over':
      refuseUnknownFields(data, ['type']);
      return { type };
    case 'action':
    case 'keyDown':
    case 'keyUp':
      ensure(typeof data.action === 'string', 'action');
      return readInput(data);
    default:
      return readInput(data);
  }
}

export interface TimedChange {
  readonly time: number;
  readonly change: Change;
}

/** The change is built anew, so nothing of `entry` is kept. */
export function readEntry(entry: unknown): TimedChange {
  ensure(isRecord(entry), 'entry');
  const { time, ...data } = entry;
  return { time: readTime(time, 'time'), change: readChange(data) };
}
