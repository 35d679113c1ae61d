// A player's own board. It runs on their device, so a key acts at once, and its log goes to the referee.
import { readTime } from '../../formats/entries';
import { readInteger } from '../../formats/fields';
import { timeUntilDue } from '../../game/clock';
import { startSimulation } from '../../game/falling';
import { type Game, wrapSimulation } from '../../game/game';
import { apply, releaseAllKeys } from '../../game/inputs';
import { type Notifier, notifierFor } from '../../game/notifier';
import type { GameSettings } from '../../game/settings';
import type { Simulation } from '../../game/simulation';
import { playTime } from '../../replay/follow';
import { MAX_ATTACK } from '../../rules/attack';
import { jumpTo, packEntry, playLog } from './log';
import type { GarbageMessage, LogPart, PackedEntry, Report, SyncMessage } from './messages';

/** Milliseconds between two reports. An attack and the end of the game go at once. */
const REPORT_MS = 170;

/** A player who is out goes on reporting, to learn if the referee saw their game go otherwise. */
const REPORT_WHEN_OUT_MS = 1000;

/** After a dropped connection there can be many to send, and a transport limits a message's size. */
const ENTRIES_PER_REPORT = 200;

export type Send = (report: Report) => void;

function countGarbage(log: readonly PackedEntry[]): number {
  return log.filter(([, change]) => typeof change === 'object' && change.type === 'garbage').length;
}

export class OwnBoard {
  readonly view: Game;
  readonly #settings: GameSettings;
  readonly #sim: Simulation;
  readonly #notifier: Notifier;
  readonly #send: Send;
  #log: PackedEntry[] = [];
  /** How many entries the referee has been sent. */
  #sent = 0;
  /** `null` once the match is over. */
  #epoch: number | null = null;
  #untilReport = 0;
  /** The batches that have come and are not yet due, and the number of the next to come. */
  #garbage: GarbageMessage[] = [];
  #nextBatch = 0;

  constructor(settings: GameSettings, send: Send) {
    this.#settings = settings;
    this.#sim = startSimulation(settings);
    this.#send = send;
    this.#notifier = notifierFor(this.#sim);
    this.#notifier.onInput((entry) => this.#log.push(packEntry(entry)));
    this.view = wrapSimulation(this.#sim, { ...this.#notifier, notify: this.notify });
  }

  /**
   * Goes on from the log that the referee has. Returns whether the board had to jump there. Without
   * `own`, the match is over.
   */
  sync(log: LogPart, own: SyncMessage['own']): boolean {
    const jumps = own?.epoch !== this.#epoch || !this.#continues(log);
    if (jumps) {
      jumpTo(this.#sim, playLog(this.#settings, log));
      this.#log = [...log.entries];
      // After a reload, the keys that the log holds down are no longer held.
      releaseAllKeys(this.#sim);
    }
    this.#epoch = own?.epoch ?? null;
    this.#sent = log.entries.length;
    this.#untilReport = 0;
    this.#garbage = [];
    this.#nextBatch = countGarbage(this.#log);
    for (const batch of own?.garbage ?? []) this.addGarbage(batch);
    return jumps;
  }

  /** Whether the referee's log is the start of this one, so that what it lacks can be sent again. */
  #continues({ entries, time }: LogPart): boolean {
    const start = this.#log.slice(0, entries.length);
    const nextTime = this.#log[entries.length]?.[0] ?? this.#sim.time;
    return nextTime >= time && JSON.stringify(start) === JSON.stringify(entries);
  }

  /** A batch out of turn has come before, or comes again with the next `sync`. */
  addGarbage(batch: GarbageMessage): void {
    if (batch.number !== this.#nextBatch) return;
    const rows = readInteger(batch.rows, 'rows', 1, MAX_ATTACK);
    this.#garbage.push({ ...batch, rows, time: readTime(batch.time, 'time') });
    this.#nextBatch++;
  }

  /** Plays on to the room's `time`, of which `ms` are new. */
  advanceTo(time: number, ms: number): void {
    const sim = this.#sim;
    for (let next = this.#garbage[0]; next && next.time <= time; next = this.#garbage[0]) {
      playTime(sim, next.time, Infinity);
      if (!sim.outcome) apply(sim, { type: 'garbage', rows: next.rows });
      this.#garbage.shift();
    }
    playTime(sim, Math.floor(time), Infinity);
    this.#untilReport -= ms;
    this.#notifier.tellLog();
    if (this.#untilReport <= 0) this.#report();
  }

  timeUntilDue(time: number): number {
    const sim = this.#sim;
    const due = Math.min(this.#garbage[0]?.time ?? Infinity, sim.time + timeUntilDue(sim));
    return Math.min(due - time, this.#untilReport);
  }

  readonly notify = (): void => {
    this.#notifier.tellLog();
    const { garbage, outcome } = this.#sim;
    const hasNews = garbage?.outbox.splice(0).length || outcome;
    if (hasNews && this.#sent < this.#log.length) this.#report();
    this.#notifier.notify();
  };

  #report(): void {
    const epoch = this.#epoch;
    if (epoch === null) return;
    this.#untilReport = this.#sim.outcome ? REPORT_WHEN_OUT_MS : REPORT_MS;
    do {
      const from = this.#sent;
      const entries = this.#log.slice(from, from + ENTRIES_PER_REPORT);
      this.#sent += entries.length;
      const isLast = this.#sent === this.#log.length;
      const time = isLast ? this.#sim.time : (entries.at(-1) as PackedEntry)[0];
      this.#send({ epoch, from, entries, time });
    } while (this.#sent < this.#log.length);
  }
}
