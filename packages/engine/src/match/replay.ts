import { reject } from '../core/options';
import { attempt, type ReadFailure, refuse } from '../formats/errors';
import { readMatch, type StoredMatch, writeMatch } from '../formats/match-text';
import { inputAt, type PackedLog } from '../formats/recording';
import { ownRules, type ReadOptions } from '../formats/rule-lookup';
import type { ReadContext } from '../formats/summary';
import type { Delivery } from '../game/garbage-queue';
import type { Simulation } from '../game/simulation';
import { createPlayer, type ReplayPlayer } from '../replay/player';
import {
  recordedSimulation,
  resolveVerifyOptions,
  type VerifiedReplay,
  type VerifyOptions,
  verifyGame,
} from '../replay/replay';
import { type Match, type MatchState, resolveMatchSettings } from './match';
import { mapPair, otherSide, type Pair, SIDES, type Side, winnerOf } from './result';

/** The true result of a match. */
export interface VerifiedMatch extends MatchState {
  readonly ok: true;
  /** Milliseconds of play. Pauses do not count. */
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
    // What is sent in the last moment may find the other game over.
    if (!found) return !!receiver.outcome && isSameTime(time, receiver.time);
    return found.rows === rows && isSameTime(time, found.time);
  };
  return received.length <= sent.length && sent.every(hasArrived);
}

function statusOf([first, second]: Pair<Simulation>): MatchState['status'] {
  return first.outcome ? second.status : first.status;
}

/** The match ends the survivor's game, so `'ended'` on both boards means that one resigned. */
function isTrueWinner(boards: Pair<Simulation>, winner: Side | null): boolean {
  if (statusOf(boards) !== 'over') return winner === null;
  const outcomes = mapPair(boards, ({ outcome }) => (outcome === 'ended' ? null : outcome));
  return !outcomes.some(Boolean) || winner === winnerOf(outcomes);
}

function verifyStored({ games, winner }: StoredMatch, context: ReadContext): VerifiedMatch {
  const played = mapPair(games, (game) => verifyGame(game, context));
  const boards = mapPair(played, ({ sim }) => sim);
  if (!isSameTime(boards[0].time, boards[1].time)) {
    refuse('mismatch', 'The two games are not from one match: their lengths differ.');
  }
  for (const side of SIDES) {
    const sent = boards[otherSide(side)].garbage?.outbox ?? [];
    if (!hasReceived(sent, games[side].log, boards[side])) {
      refuse('mismatch', `Side ${side} did not receive just the garbage that the other sent.`);
    }
  }
  if (!isTrueWinner(boards, winner)) {
    refuse('mismatch', 'The games do not lead to the recorded winner.');
  }
  return {
    ok: true,
    status: statusOf(boards),
    winner,
    duration: Math.max(boards[0].time, boards[1].time),
    games: mapPair(played, ({ result }) => result),
  };
}

/** The match so far, as URL-safe text. Throws unless it was created with `record: true`. */
export function encodeMatch(match: Match): string {
  if (!match?.games) reject('match', match, 'from createMatch');
  return writeMatch(mapPair(match.games, recordedSimulation), match.getState().winner);
}

/**
 * Plays a match again and tells its true result. `expect` takes the options of `createMatch`.
 * No text makes it throw.
 */
export function verifyMatch(
  text: unknown,
  options: VerifyOptions = {},
): VerifiedMatch | ReadFailure {
  const context = resolveVerifyOptions(options, 'the options of verifyMatch', resolveMatchSettings);
  return attempt(() => verifyStored(readMatch(text, context), context));
}

/** Checks the replay of a match, and returns a player for each side at its start. */
export function openMatch(text: unknown, options: ReadOptions = {}): OpenedMatch | ReadFailure {
  const context = { own: ownRules(options) };
  return attempt(() => {
    const stored = readMatch(text, context);
    return { ...verifyStored(stored, context), players: mapPair(stored.games, createPlayer) };
  });
}
