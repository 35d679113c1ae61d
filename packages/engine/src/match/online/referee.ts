// Follows the logs of a match's players, with no socket or timer: messages and time go in, and
// messages and a result come out.
import { createEmitter } from '../../core/emitter';
import { freeze } from '../../core/freeze';
import { checkInteger, checkTimeStep, isRecord } from '../../core/options';
import { readTime } from '../../formats/entries';
import { attempt, ensure, type ReadFailure } from '../../formats/errors';
import { readInteger, readList } from '../../formats/fields';
import { rulesFingerprint } from '../../formats/fingerprints';
import { writeSettings } from '../../formats/write-game';
import type { Clock } from '../../game/advance-together';
import { takeWholeMs } from '../../game/clock';
import type { GameSettings } from '../../game/settings';
import { type MatchOptions, resolveMatchOptions } from '../match';
import { mapPlayers, perPlayer } from '../result';
import { type Route, targetsInTurn } from '../routes';
import { unpackEntry } from './log';
import type { RefereeMessage, SyncMessage, UpdateMessage } from './messages';
import { RefereedBoard } from './refereed-board';
import {
  certainPlaces,
  findEnd,
  horizonOf,
  type RefereeResult,
  type Settled,
  settle,
} from './settle';

/** The options of `createReferee`: those of `createMatch`, and two more. */
export interface RefereeOptions extends MatchOptions {
  /** Milliseconds before play begins: 0 to 60,000, and 3,000 by default. */
  readonly countdownMs?: number | undefined;
  /** Milliseconds of play after which those who are still in draw: 30 minutes at most, and by default. */
  readonly roundMs?: number | undefined;
}

/** The judge of one match over a network. `advance` it by real time, also before any other call. */
export interface Referee extends Clock {
  /** The options that all games have, such as the `seed`. */
  readonly settings: GameSettings;
  /** The room's clock in milliseconds. It is below 0 during the countdown. */
  getTime(): number;
  /** The first message for a connection: a player's, each time they connect, or with no side a spectator's. */
  welcome(side?: number): RefereeMessage;
  /** Takes a player's report. No report makes it throw, and no honest client sends one that it refuses. */
  receive(side: number, report: unknown): { readonly ok: true } | ReadFailure;
  /** Ends a player's game, as when they have left for good. */
  resign(side: number): void;
  /** Ends the match early. Those who are still in draw. */
  end(): void;
  /** Calls `listener` with each message to send: to one side, or with `null` to all. Returns its unsubscribe. */
  onMessage(listener: (message: RefereeMessage, to: number | null) => void): () => void;
  /** `null` until the match is over. */
  getResult(): RefereeResult | null;
}

const MAX_ROUND_MS = 30 * 60_000;

/** The time from one update to the next. Late boards are looked for as often. */
const TICK_MS = 170;

/** A device's clock can drift, so its log may be this far ahead. That gains it nothing. */
const MAX_LEAD_MS = 250;

/** A board goes back to its player at most this often, since each time takes the whole match to send. */
const HAND_BACK_MS = 1000;

/** For a long match the wait is longer: a millisecond for this many entries. */
const ENTRIES_PER_MS = 10;

const MAX_ENTRIES_PER_REPORT = 2000;

/** What the referee keeps about a side. */
interface Player {
  readonly board: RefereedBoard;
  /** How much of the log has gone out in updates, and the game's time then. */
  relayed: { readonly count: number; readonly time: number };
  nextHandBackAt: number;
  lastTarget?: number;
}

/** Starts refereeing a match. A bad option throws, naming the option, its value and what is allowed. */
export function createReferee(options: RefereeOptions = {}): Referee {
  const others = { countdownMs: 0, roundMs: 0 };
  const resolved = resolveMatchOptions(options, 'the options of createReferee', others);
  const { countdownMs = 3000, roundMs = MAX_ROUND_MS } = options;
  checkInteger('countdownMs', countdownMs, 0, 60_000);
  checkInteger('roundMs', roundMs, 1, MAX_ROUND_MS);
  const { players } = resolved;
  const settings = freeze({ ...resolved.settings, record: true });
  const game = { ...writeSettings(settings), rulesPrint: rulesFingerprint(settings.rules) };
  const boards = perPlayer(players, () => new RefereedBoard(settings, players));
  const sides = mapPlayers(
    boards,
    (board): Player => ({ board, relayed: { count: 0, time: 0 }, nextHandBackAt: -Infinity }),
  );
  const clock = { time: 0 - countdownMs, timeFraction: 0, nextTick: TICK_MS - countdownMs };
  const routes: Route[] = [];
  const messages = createEmitter<readonly [RefereeMessage, number | null]>();
  const unsent: (readonly [RefereeMessage, number | null])[] = [];
  let places = certainPlaces(boards);
  let settled: Settled | undefined;

  function sideAt(index: number): Player {
    checkInteger('side', index, 0, players - 1);
    return sides[index] as Player;
  }

  /** Other boards' logs stop where the last update did, since the next goes on from there. */
  function logsFor(side: number | undefined): SyncMessage['boards'] {
    return sides.map(({ board: { log, sim }, relayed }, index) => {
      const { count, time } = index === side ? { count: log.length, time: sim.time } : relayed;
      return { from: 0, entries: log.slice(0, count), time };
    });
  }

  function syncFor(side?: number): SyncMessage {
    const soFar = settled
      ? { boards: settled.logs, places: settled.result.places, replay: settled.result.replay }
      : { boards: logsFor(side), places };
    const message = { type: 'sync', time: clock.time, game, ...soFar } as const;
    if (side === undefined) return message;
    const { epoch, garbage } = sideAt(side).board;
    return { ...message, own: { side, epoch, garbage } };
  }

  function handBack(index: number): SyncMessage {
    const side = sideAt(index);
    const entries = boards.reduce((sum, { log }) => sum + log.length, 0);
    side.nextHandBackAt = clock.time + Math.max(HAND_BACK_MS, entries / ENTRIES_PER_MS);
    side.board.isAway = false;
    return syncFor(index);
  }

  /** A board that is known to be over takes no more garbage. */
  function handOutGarbage(): void {
    for (const [from, sender] of sides.entries()) {
      for (const { rows, time } of sender.board.sim.garbage?.outbox.splice(0) ?? []) {
        const targets = targetsInTurn(players, from, sender.lastTarget);
        const to = targets.find((side) => !boards[side]?.sim.outcome);
        if (to === undefined) continue;
        sender.lastTarget = to;
        routes.push([from, to]);
        unsent.push([sideAt(to).board.handOut(rows, time, clock.time), to]);
      }
    }
  }

  function finish(end: number | undefined): void {
    if (settled || end === undefined) return;
    settled = settle(settings, boards, routes, end);
    unsent.push([syncFor(), null]);
  }

  function relay(): void {
    const news = sides.flatMap((each, side): UpdateMessage['boards'] => {
      const { board, relayed } = each;
      each.relayed = { count: board.log.length, time: board.sim.time };
      const entries = board.log.slice(relayed.count);
      const hasNews = entries.length || board.sim.time > relayed.time;
      return hasNews ? [[side, relayed.count, board.sim.time, ...entries]] : [];
    });
    const before = places;
    places = certainPlaces(boards);
    const changed = places.some((place, side) => place !== before[side]) && { places };
    unsent.push([{ type: 'update', time: clock.time, boards: news, ...changed }, null]);
  }

  function tick(): void {
    for (const board of boards) {
      if (board.isLate(clock.time)) board.takeOver();
      if (board.isAway && !board.sim.outcome) board.playOn(clock.time);
    }
    handOutGarbage();
    finish(findEnd(boards, roundMs));
  }

  function readReport(side: number, report: unknown): void {
    const { board, nextHandBackAt } = sideAt(side);
    ensure(isRecord(report), 'report');
    const epoch = readInteger(report.epoch, 'epoch', 0, board.epoch);
    const time = readTime(report.time, 'time');
    const packed = readList(report.entries, 'entries', 0, MAX_ENTRIES_PER_REPORT);
    const entries = packed.map(unpackEntry);
    const from = readInteger(report.from, 'from', 0, Infinity);
    ensure(
      entries.every((entry) => entry.time <= time),
      'time',
    );
    if (board.isAway) {
      if (clock.time >= nextHandBackAt) unsent.push([handBack(side), side]);
      return;
    }
    // Around a lost connection, a report may leave a gap or repeat entries. The log only ever grows.
    const known = board.log.length - from;
    if (epoch < board.epoch || known < 0) return;
    if (time > Math.max(0, clock.time + MAX_LEAD_MS)) board.takeOver();
    else board.playReport(entries.slice(known), time);
  }

  /** Listeners hear only once a call has had all its effects, so they may call the referee. */
  let isSending = false;
  function conclude(): void {
    if (!settled) handOutGarbage();
    finish(findEnd(boards, roundMs));
    if (isSending) return;
    isSending = true;
    try {
      for (let next = unsent.shift(); next; next = unsent.shift()) messages.emit(next);
    } finally {
      isSending = false;
    }
  }

  handOutGarbage();
  // Garbage from before anyone could listen is in each player's welcome.
  unsent.length = 0;

  return {
    settings,
    advance(ms) {
      checkTimeStep(ms);
      const until = clock.time + takeWholeMs(clock, ms);
      const isUpdateDue = clock.nextTick <= until;
      for (; !settled && clock.nextTick <= until; clock.nextTick += TICK_MS) {
        clock.time = clock.nextTick;
        tick();
      }
      if (!settled) clock.time = until;
      if (!settled && isUpdateDue) relay();
      conclude();
    },
    timeUntilDue: () => (settled ? Infinity : clock.nextTick - clock.time - clock.timeFraction),
    getTime: () => clock.time,
    welcome: (side) => (side === undefined ? syncFor() : handBack(side)),
    receive(side, report) {
      const { board } = sideAt(side);
      const failure = settled ? undefined : attempt(() => readReport(side, report), 'report');
      if (failure) board.takeOver();
      conclude();
      return failure ?? { ok: true };
    },
    resign(side) {
      const { board } = sideAt(side);
      if (!settled) board.resign();
      conclude();
    },
    end() {
      finish(findEnd(boards, roundMs) ?? horizonOf(boards));
      conclude();
    },
    onMessage: (listener) => messages.subscribe(([message, to]) => listener(message, to)),
    getResult: () => settled?.result ?? null,
  };
}
