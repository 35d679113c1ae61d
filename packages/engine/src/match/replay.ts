import { attempt, type ReadFailure, refuse } from '../formats/errors';
import { readMatch, type StoredMatch } from '../formats/match-text';
import { inputAt, type PackedLog } from '../formats/recording';
import { ownRules, type ReadOptions } from '../formats/rule-lookup';
import type { Delivery } from '../game/garbage-queue';
import type { Simulation } from '../game/simulation';
import { openGame, type ReplayPlayer } from '../replay/player';
import {
  type PlayedGame,
  resolveVerifyOptions,
  type VerifiedReplay,
  type VerifyOptions,
  verifyGame,
} from '../replay/replay';
import { type MatchState, resolveMatchSettings } from './match';
import {
  earlierWinnerOf,
  endsMatch,
  isAtLimit,
  mapPair,
  otherSide,
  type Pair,
  SIDES,
  type Side,
  type Standing,
  winnerOf,
} from './result';

/** The true result of a match. */
export interface VerifiedMatch extends MatchState {
  readonly ok: true;
  /** Milliseconds of play, until the later game ended. Pauses do not count. */
  readonly duration: number;
  /** Each side, as `verifyReplay` describes a game. */
  readonly games: Pair<VerifiedReplay>;
}

/** A match to watch. Give both players the same calls to `advance` and `seek`. */
export interface OpenedMatch extends VerifiedMatch {
  readonly players: Pair<ReplayPlayer>;
}

/** A lock between two whole milliseconds reaches the other board's log at the later one. */
const LOG_PRECISION_MS = 1;

const isSameTime = (a: number, b: number): boolean => Math.abs(a - b) <= LOG_PRECISION_MS;

function garbageIn(log: PackedLog): Delivery[] {
  const deliveries: Delivery[] = [];
  for (const [index, time] of log.times.entries()) {
    const input = inputAt(log, index);
    if (input.type === 'garbage') deliveries.push({ rows: input.rows, time });
  }
  return deliveries;
}

function hasReceived(sent: readonly Delivery[], log: PackedLog, receiver: Simulation): boolean {
  const received = garbageIn(log);
  const hasArrived = ({ rows, time }: Delivery, index: number): boolean => {
    const found = received[index];
    // A game takes nothing once it is over, which may be in the moment of sending.
    if (!found) return !!receiver.outcome && time >= receiver.time - LOG_PRECISION_MS;
    return found.rows === rows && isSameTime(time, found.time);
  };
  return received.length <= sent.length && sent.every(hasArrived);
}

function statusOf([first, second]: Pair<Simulation>): MatchState['status'] {
  return first.outcome ? second.status : first.status;
}

/** The games before the match ended those that still ran. */
function standingsOf(boards: Pair<Simulation>): Pair<Standing> {
  return mapPair(boards, ({ outcome, score }) => ({
    outcome: outcome === 'ended' ? null : outcome,
    score,
  }));
}

function isTrueWinner(boards: Pair<Simulation>, winner: Side | null): boolean {
  if (statusOf(boards) !== 'over') return winner === null;
  const standings = standingsOf(boards);
  if (winner === winnerOf(standings)) return true;
  // Any other result needs a loser who resigned from a game that still ran.
  return winner !== null && !standings[otherSide(winner)].outcome && !endsMatch(standings[winner]);
}

function isEarlierWinner(boards: Pair<Simulation>, winner: Side | null): boolean {
  return (
    statusOf(boards) === 'over' &&
    isSameTime(boards[0].time, boards[1].time) &&
    winner === earlierWinnerOf(standingsOf(boards))
  );
}

/** Refuses two true games unless they make one match, under today's rule or the earlier one. */
function matchOf({ games, winner }: StoredMatch, played: Pair<PlayedGame>): VerifiedMatch {
  const boards = mapPair(played, ({ sim }) => sim);
  const duration = Math.max(boards[0].time, boards[1].time);
  if (!boards.every((board) => isSameTime(board.time, duration) || isAtLimit(board))) {
    refuse('mismatch', 'The two games are not from one match: their lengths differ.');
  }
  for (const side of SIDES) {
    const sent = boards[otherSide(side)].garbage?.outbox ?? [];
    if (!hasReceived(sent, games[side].log, boards[side])) {
      refuse('mismatch', `Side ${side} did not receive just the garbage that the other sent.`);
    }
  }
  if (!isTrueWinner(boards, winner) && !isEarlierWinner(boards, winner)) {
    refuse('mismatch', 'The games do not lead to the recorded winner.');
  }
  return {
    ok: true,
    status: statusOf(boards),
    winner,
    duration,
    games: mapPair(played, ({ result }) => result),
  };
}

/**
 * Plays a replay of the match in `expect`, which takes the options of `createMatch`, and tells its
 * true result. No text makes it throw.
 */
export function verifyMatch(text: unknown, options: VerifyOptions): VerifiedMatch | ReadFailure {
  const context = resolveVerifyOptions(options, 'the options of verifyMatch', resolveMatchSettings);
  return attempt(() => {
    const stored = readMatch(text, context);
    const played = mapPair(stored.games, (game) => verifyGame(game, context));
    const match = matchOf(stored, played);
    const boards = mapPair(played, ({ sim }) => sim);
    // Anyone can write a text as 0.2.0 did, so its age cannot excuse its result.
    if (!isTrueWinner(boards, match.winner)) {
      refuse('mismatch', 'The recorded winner counts a limit as a loss, as version 0.2.0 did.');
    }
    return match;
  });
}

/**
 * The result of a replay of any match, and a player for each side at its start. A match that 0.2.0
 * ended at a limit keeps its recorded winner. No text makes it throw.
 */
export function openMatch(text: unknown, options: ReadOptions = {}): OpenedMatch | ReadFailure {
  const own = ownRules(options);
  return attempt(() => {
    const stored = readMatch(text, { own });
    const opened = mapPair(stored.games, openGame);
    return { ...matchOf(stored, opened), players: mapPair(opened, ({ player }) => player) };
  });
}
