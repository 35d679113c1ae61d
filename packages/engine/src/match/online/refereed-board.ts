// One board as the referee plays it: from its player's log, or with no input while they are away.
import type { TimedChange } from '../../formats/entries';
import { attempt, refuse } from '../../formats/errors';
import { startSimulation } from '../../game/falling';
import { type Change, INPUTS, type LogEntry } from '../../game/input-log';
import type { GameSettings } from '../../game/settings';
import { forkSimulation, type Simulation } from '../../game/simulation';
import { playEntry, playOnTo } from '../../replay/follower';
import { workLimit } from '../../replay/work';
import { PLAYING, type Standing } from '../result';
import { packEntry, playAccepted } from './log';
import type { GarbageMessage, PackedEntry } from './messages';

/** How far a log may fall behind the room's clock, and how long it may leave garbage waiting. */
const MAX_LAG_MS = 3000;

/**
 * A log may have this many inputs, and one more for each `MS_PER_INPUT` of play. Everyone who joins
 * is sent all logs, so this also bounds that message: to about 4 MB.
 */
const FREE_INPUTS = 1000;
const MS_PER_INPUT = 25;

/** Each handling makes every later input of a replay longer. */
const MAX_HANDLINGS = 20;

/** The most work for one report: about 20 ms. */
const WORK_PER_REPORT = 20_000_000;

/** A replay slices time in its own way, which can take a little more work. */
const SHARE_OF_WORK_LIMIT = 0.99;

/** How many entries of each kind a log has. `inputs` are the player's own that a replay keeps. */
interface Counts {
  inputs: number;
  handlings: number;
  garbage: number;
  others: number;
}

/** When a game ended, as a match counts it: one that ends in the first instant after `time` has `time + 1`. */
function timeOfEnd(before: Simulation, entries: readonly LogEntry[], time: number): number {
  const over = entries.findIndex(({ type }) => type === 'over');
  // An `end` comes after it if the rule set threw, and a replay counts that as a resignation.
  if (over < 0 || entries[over + 1]?.type === 'end') return time;
  const probe = forkSimulation(before);
  for (const { time, ...change } of entries.slice(0, over)) playAccepted(probe, { time, change });
  playOnTo(probe, time, Infinity);
  return probe.outcome ? time : time + 1;
}

export class RefereedBoard {
  sim: Simulation;
  readonly log: PackedEntry[] = [];
  standing = PLAYING;
  epoch = 0;
  /** Whether the referee plays it, until the player is heard from again. */
  isAway = false;
  /** The batches that the log has yet to take, each with the time by which it must. */
  readonly #waiting: { readonly message: GarbageMessage; readonly deadline: number }[] = [];
  readonly #players: number;
  #counts: Counts = { inputs: 0, handlings: 0, garbage: 0, others: 0 };

  constructor(settings: GameSettings, players: number) {
    this.sim = startSimulation({ ...settings, record: false });
    this.#players = players;
    if (this.sim.outcome) this.standing = this.#endedAt(0);
  }

  get garbage(): GarbageMessage[] {
    return this.#waiting.map(({ message }) => message);
  }

  /** Numbers a batch that was sent at the game time `sentAt`. */
  handOut(rows: number, sentAt: number, now: number): GarbageMessage {
    const number = this.#counts.garbage + this.#waiting.length;
    // It arrives in a later millisecond, so a match that is cut at any time has the cause of every batch.
    const message = { type: 'garbage', number, rows, time: Math.floor(sentAt) + 1 } as const;
    this.#waiting.push({ message, deadline: Math.max(0, now) + MAX_LAG_MS });
    return message;
  }

  isLate(now: number): boolean {
    const deadline = Math.min(this.sim.time + MAX_LAG_MS, this.#waiting[0]?.deadline ?? Infinity);
    return !this.sim.outcome && now > deadline;
  }

  /** Plays the player's entries, and then on to `time`. If it refuses them, nothing has changed. */
  playReport(entries: readonly TimedChange[], time: number): void {
    const counts = this.#count(entries);
    const allowed = FREE_INPUTS + time / MS_PER_INPUT;
    if (entries.length && counts.inputs + counts.others > allowed) {
      refuse('tooLarge', `The log has more than ${1000 / MS_PER_INPUT} inputs a second.`);
    }
    this.#play(entries, time, counts);
  }

  takeOver(): void {
    if (this.isAway) return;
    this.isAway = true;
    this.epoch++;
  }

  /** Plays on to `now` with no input, and with its garbage. A game that asks for too much work ends. */
  playOn(now: number): void {
    const failure = attempt(() => {
      for (const { action } of this.sim.heldKeys) this.#playNow(INPUTS.keyUp[action]);
      for (const { rows, time } of this.garbage) {
        if (time > now) break;
        this.#play([], time);
        this.#playNow({ type: 'garbage', rows });
      }
      this.#play([], now);
    });
    if (failure) this.resign();
  }

  resign(): void {
    this.takeOver();
    this.#playNow({ type: 'end' }, Infinity);
  }

  #playNow(change: Change, maxWork?: number): void {
    const { time, outcome } = this.sim;
    const entries = [{ time, change }];
    if (!outcome) this.#play(entries, time, this.#count(entries), maxWork);
  }

  /** The counts with these entries too. Refuses any that has no place in this log. */
  #count(entries: readonly TimedChange[]): Counts {
    const counts = { ...this.#counts };
    for (const { time, change } of entries) {
      if (change.type === 'garbage') {
        const next = this.#waiting[counts.garbage++ - this.#counts.garbage]?.message;
        if (!next || next.rows !== change.rows || time < next.time) {
          refuse('mismatch', `The log has garbage at ${time} ms that is not its next batch.`);
        }
      } else if ('action' in change || change.type === 'repeat') {
        counts.inputs++;
        if (change.type === 'repeat' && ++counts.handlings > MAX_HANDLINGS) {
          refuse('tooLarge', `The log has more than ${MAX_HANDLINGS} changes of handling.`);
        }
      } else if (isAllowed(change, counts)) {
        counts.others++;
      } else {
        refuse('mismatch', `A match cannot have this "${change.type}" entry at ${time} ms.`);
      }
    }
    return counts;
  }

  /** Within this, `verifyMatch` accepts the log however it goes on. */
  get #maxWork(): number {
    const { inputs, garbage } = this.#counts;
    const limit = workLimit(inputs + garbage, this.#players) * SHARE_OF_WORK_LIMIT;
    return Math.min(limit, this.sim.work + WORK_PER_REPORT);
  }

  /** `counts` are those of the log with `entries` in it. */
  #play(
    entries: readonly TimedChange[],
    time: number,
    counts = this.#counts,
    maxWork = this.#maxWork,
  ): void {
    const before = this.sim;
    // The log gets what the game itself tells, so it has nothing but the engine's own entries.
    const told: LogEntry[] = [];
    const draft = { ...forkSimulation(before), entries: told };
    for (const entry of entries) playEntry(draft, entry, maxWork);
    playOnTo(draft, time, maxWork);

    draft.garbage?.outbox.unshift(...(before.garbage?.outbox ?? []));
    this.sim = draft;
    this.log.push(...told.map(packEntry));
    this.#waiting.splice(0, counts.garbage - this.#counts.garbage);
    this.#counts = counts;
    if (draft.outcome && !before.outcome) {
      this.standing = this.#endedAt(timeOfEnd(before, told, draft.time));
    }
  }

  #endedAt(endedAt: number): Standing {
    return { outcome: this.sim.outcome, score: this.sim.score, endedAt };
  }
}

/** Nobody can pause a match or undo in it. */
function isAllowed({ type }: Change, { inputs, garbage }: Counts): boolean {
  if (type === 'startingRepeat') return !inputs && !garbage;
  return type === 'assist' || type === 'end' || type === 'over';
}
