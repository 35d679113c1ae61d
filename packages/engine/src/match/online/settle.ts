// The result of a match whose logs arrive at different times. It goes by game time alone.
import { NEWEST_FORMAT, seal } from '../../formats/seal';
import type { GameSettings } from '../../game/settings';
import type { Assist } from '../../game/state';
import { partsOfMatch } from '../encode';
import {
  finalPlaces,
  isDecided,
  mapPlayers,
  type PerPlayer,
  PLAYING,
  placesSoFar,
  type Standing,
  winnerOf,
} from '../result';
import type { Route } from '../routes';
import { playLog } from './log';
import type { LogPart, PackedEntry } from './messages';
import type { RefereedBoard } from './refereed-board';

type Boards = PerPlayer<RefereedBoard>;

/** The first millisecond in which some board may yet end. All before it is known. */
export function horizonOf(boards: Boards): number {
  return Math.min(...boards.map(({ sim }) => (sim.outcome ? Infinity : sim.time)));
}

function standingsAt(boards: Boards, time: number): PerPlayer<Standing> {
  return mapPlayers(boards, ({ standing }) => (standing.endedAt <= time ? standing : PLAYING));
}

/** The millisecond in which the match ended, if the logs so far show that it has. */
export function findEnd(boards: Boards, roundMs: number): number | undefined {
  const horizon = horizonOf(boards);
  return [roundMs, ...boards.map(({ standing }) => standing.endedAt)]
    .filter((time) => time < horizon)
    .sort((one, other) => one - other)
    .find((time) => {
      const standings = standingsAt(boards, time);
      return time === roundMs || isDecided(standings) || standings.every(({ outcome }) => outcome);
    });
}

/** The places that are certain in a match that goes on. */
export function certainPlaces(boards: Boards): PerPlayer<number | null> {
  const horizon = horizonOf(boards);
  return placesSoFar(standingsAt(boards, horizon - 1), horizon);
}

function isEnding([, change]: PackedEntry): boolean {
  return typeof change === 'object' && (change.type === 'end' || change.type === 'over');
}

/** A log that went on after the match's end stops there, as it would have on one clock. */
function cutLog({ log, standing, sim }: RefereedBoard, end: number): LogPart {
  if (standing.endedAt <= end) return { from: 0, entries: log, time: sim.time };
  const played = log.filter((entry) => entry[0] <= end && !isEnding(entry));
  return { from: 0, entries: [...played, [end, { type: 'end' }]], time: end };
}

/** How a refereed match ended. */
export interface RefereeResult {
  /** `null` is a draw. */
  readonly winner: number | null;
  /** Each player's place, from 1. A tie shares one. */
  readonly places: PerPlayer<number>;
  /** The help that each game noted. A changed client can leave it out. */
  readonly assists: PerPlayer<readonly Assist[]>;
  /** The match as text, for `verifyMatch`, `openMatch` and `<TetrisReplay>`. */
  readonly replay: string;
}

export interface Settled {
  readonly logs: PerPlayer<LogPart>;
  readonly result: RefereeResult;
}

/** The match as it stood at the end of the millisecond `end`. */
export function settle(
  settings: GameSettings,
  refereed: Boards,
  allRoutes: readonly Route[],
  end: number,
): Settled {
  const logs = mapPlayers(refereed, (board) => cutLog(board, end));
  const boards = mapPlayers(logs, (log) => playLog(settings, log));
  const standings = standingsAt(refereed, end);
  const places = finalPlaces(standings);
  // Each batch that was sent before the end is in its sender's outbox, and keeps its route.
  const routes = allRoutes.filter(([from]) => boards[from]?.garbage?.outbox.shift());
  const winner = winnerOf(places);
  const { data, recording } = partsOfMatch({ boards, standings, routes }, winner, true);
  const replay = seal('match', NEWEST_FORMAT, data, recording);
  const assists = mapPlayers(boards, (board) => board.assists);
  return { logs, result: { winner, places, assists, replay } };
}
