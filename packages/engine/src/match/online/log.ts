// A log as it travels, and the game that it leads to.
import { isRecord } from '../../core/options';
import { readChange, readTime, type TimedChange } from '../../formats/entries';
import { ensure } from '../../formats/errors';
import { readInteger, readList } from '../../formats/fields';
import { startSimulation } from '../../game/falling';
import { INPUTS, type LogEntry } from '../../game/input-log';
import type { GameSettings } from '../../game/settings';
import { finishGame, type Simulation } from '../../game/simulation';
import { playChange, playTime } from '../../replay/follow';
import { ACTIONS } from '../../rules/rule-set';
import type { LogPart, PackedEntry } from './messages';

/** Each action has a code for each of these, in this order. */
const KEY_TYPES = ['action', 'keyDown', 'keyUp'] as const;

export function packEntry({ time, ...change }: LogEntry): PackedEntry {
  if (!('action' in change)) return [time, change];
  return [time, ACTIONS.indexOf(change.action) * KEY_TYPES.length + KEY_TYPES.indexOf(change.type)];
}

/** Refuses anything that is no entry. */
export function unpackEntry(packed: unknown): TimedChange {
  const [when, what] = readList(packed, 'entry', 2);
  const time = readTime(when, 'time');
  if (isRecord(what)) return { time, change: readChange(what) };
  const code = readInteger(what, 'entry', 0, Infinity);
  const type = KEY_TYPES[code % KEY_TYPES.length];
  const action = ACTIONS[Math.floor(code / KEY_TYPES.length)];
  ensure(type && action, 'entry');
  return { time, change: INPUTS[type][action] };
}

/** Plays an entry that the referee has accepted. */
export function playAccepted(sim: Simulation, { time, change }: TimedChange): void {
  playTime(sim, time, Infinity);
  playChange(sim, change);
}

/** The game that a whole log leads to. */
export function playLog(settings: GameSettings, { entries, time }: LogPart): Simulation {
  const sim = startSimulation(settings);
  for (const entry of entries) playAccepted(sim, unpackEntry(entry));
  playTime(sim, readTime(time, 'time'), Infinity);
  return sim;
}

/** Gives `sim` the position of `played`. Of the events on the way there, its listeners get only the end. */
export function jumpTo(sim: Simulation, played: Simulation): void {
  const { events, entries, chosenHandling, outcome } = sim;
  Object.assign(sim, played, { events, entries, chosenHandling });
  if (played.outcome && !outcome) finishGame(sim, played.outcome);
}
