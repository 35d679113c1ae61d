// Another player's board. Its log comes in bursts, so it is shown a little late, at an even pace.
import type { TimedChange } from '../../formats/entries';
import { timeUntilDue } from '../../game/clock';
import { startSimulation } from '../../game/falling';
import type { GameSettings } from '../../game/settings';
import type { Simulation } from '../../game/simulation';
import { createMirror, type GameView, playTime } from '../../replay/follow';
import { jumpTo, playAccepted, playLog, unpackEntry } from './log';
import type { LogPart } from './messages';

/** A board whose log has run out waits this much longer, so that the next late burst finds it still moving. */
const RESERVE_MS = 200;

/** A board that has more than this left to show skips ahead. */
const MAX_DELAY_MS = 600;

export class OtherBoard {
  readonly view: GameView;
  readonly notify: () => void;
  readonly #settings: GameSettings;
  readonly #sim: Simulation;
  #queue: TimedChange[] = [];
  /** How many entries have come, and the game time that they reach. */
  #count = 0;
  #knownUntil = 0;
  #shownUntil = 0;

  constructor(settings: GameSettings) {
    this.#settings = settings;
    this.#sim = startSimulation(settings);
    ({ view: this.view, notify: this.notify } = createMirror(this.#sim));
  }

  /** Shows the end of a whole log. */
  sync(log: LogPart): void {
    jumpTo(this.#sim, playLog(this.#settings, log));
    this.#queue = [];
    this.#count = log.entries.length;
    this.#knownUntil = log.time;
    this.#shownUntil = log.time;
  }

  /** A part that leaves a gap came between a lost connection and its `sync`, which has it too. */
  add({ from, entries, time }: LogPart): void {
    if (from !== this.#count) return;
    this.#queue.push(...entries.map(unpackEntry));
    this.#count += entries.length;
    if (this.#shownUntil === this.#knownUntil) this.#shownUntil -= RESERVE_MS;
    this.#knownUntil = time;
  }

  advance(ms: number): void {
    const wanted = Math.max(this.#shownUntil + ms, this.#knownUntil - MAX_DELAY_MS);
    this.#shownUntil = Math.min(wanted, this.#knownUntil);
    const due = this.#queue.filter(({ time }) => time <= this.#shownUntil);
    this.#queue.splice(0, due.length);
    for (const entry of due) playAccepted(this.#sim, entry);
    playTime(this.#sim, Math.floor(this.#shownUntil), Infinity);
  }

  timeUntilDue(): number {
    const sim = this.#sim;
    const due = Math.min(this.#queue[0]?.time ?? Infinity, sim.time + timeUntilDue(sim));
    return due > this.#knownUntil ? Infinity : due - this.#shownUntil;
  }
}
