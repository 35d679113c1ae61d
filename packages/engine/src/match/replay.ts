import { attempt, type ReadFailure, refuse } from '../formats/errors';
import { readMatch, type StoredMatch } from '../formats/match-text';
import { ownRules, type ReadOptions } from '../formats/rule-lookup';
import type { GameOptions } from '../game/settings';
import { openGame, type ReplayPlayer } from '../replay/player';
import {
  type PlayedGame,
  resolveVerifyOptions,
  type VerifiedReplay,
  type VerifyOptions,
  verifyGame,
} from '../replay/replay';
import { checkGarbage, LOG_PRECISION_MS } from './garbage-check';
import { type MatchOptions, type MatchState, resolveMatchOptions } from './match';
import {
  finalPlaces,
  isAtLimit,
  isDecided,
  mapPlayers,
  type PerPlayer,
  PLAYING,
  placesSoFar,
  type Side,
  type Standing,
  winnerOf,
} from './result';

/** The true result of a match. */
export interface VerifiedMatch<Index extends number = number> extends MatchState<Index> {
  readonly ok: true;
  /** Milliseconds of play, until the last game ended. Pauses do not count. */
  readonly duration: number;
  /** Present if a referee followed it, so that garbage may have taken seconds to arrive. */
  readonly online?: true;
  /** Each side, as `verifyReplay` describes a game. */
  readonly games: PerPlayer<VerifiedReplay>;
}

/** A match to watch. Give all its players the same calls to `advance` and `seek`. */
export interface OpenedMatch extends VerifiedMatch {
  readonly players: PerPlayer<ReplayPlayer>;
}

/** The games before the match ended those that still ran. */
function standingsOf(played: PerPlayer<PlayedGame>, stored: StoredMatch): PerPlayer<Standing> {
  const { winner } = stored;
  const standingsIf = (resigned: readonly number[]): PerPlayer<Standing> =>
    mapPlayers(played, ({ sim: { outcome, score }, endedAt }, side) =>
      outcome && (outcome !== 'ended' || resigned.includes(side))
        ? { outcome, score, endedAt }
        : PLAYING,
    );
  if (stored.resigned) return standingsIf(stored.resigned);
  // The text of two players does not say who resigned. The loser did, if nothing else decided it.
  const standings = standingsIf([]);
  return winner === null || isDecided(standings) ? standings : standingsIf([1 - winner]);
}

/** Refuses games that stop too soon for their match, or that go on after its result. */
function checkLengths(played: PerPlayer<PlayedGame>, standings: PerPlayer<Standing>, end: number) {
  const isEarly = (side: number): boolean => (played[side]?.sim.time ?? 0) < end - LOG_PRECISION_MS;
  const beforeEnd = standings.map((game, side) => (isEarly(side) ? game : PLAYING));
  if (isDecided(beforeEnd) || standings.some((game, side) => !game.outcome && isEarly(side))) {
    refuse('mismatch', 'The games are not from one match: their lengths differ.');
  }
}

/** Version 0.2.0 counted a limit as a top out, and the matches that it stored say so. */
function earlierPlaces(standings: PerPlayer<Standing>): PerPlayer<number> {
  return finalPlaces(
    mapPlayers(standings, (game) => ({
      ...game,
      outcome: isAtLimit(game) ? 'blockOut' : game.outcome,
      endedAt: 0,
    })),
  );
}

/** Refuses true games unless they make one match. `isEarlier` tells if only 0.2.0's rule fits. */
function matchOf(
  stored: StoredMatch,
  played: PerPlayer<PlayedGame>,
): { readonly match: VerifiedMatch; readonly isEarlier: boolean } {
  const { winner } = stored;
  const boards = played.map(({ sim }) => sim);
  const times = boards.map(({ time }) => time);
  const duration = Math.max(...times);
  const standings = standingsOf(played, stored);
  checkLengths(played, standings, duration);
  checkGarbage(boards, stored);

  const status = boards.find(({ outcome }) => !outcome)?.status ?? 'over';
  const today = status === 'over' ? finalPlaces(standings) : placesSoFar(standings, duration);
  const isEarlier = winnerOf(today) !== winner;
  const couldBeEarlier =
    !stored.resigned && status === 'over' && duration - Math.min(...times) <= LOG_PRECISION_MS;
  const places = isEarlier && couldBeEarlier ? earlierPlaces(standings) : today;
  if (winnerOf(places) !== winner) {
    refuse('mismatch', 'The games do not lead to the recorded winner.');
  }
  const games = mapPlayers(played, ({ result }) => result);
  const online = stored.online && { online: stored.online };
  return { match: { ok: true, status, winner, places, duration, games, ...online }, isEarlier };
}

/**
 * Plays a replay of the match in `expect`, which takes the options of `createMatch`, and tells its
 * true result. No text makes it throw.
 */
export function verifyMatch(
  text: unknown,
  options: VerifyOptions<GameOptions & { readonly players?: 2 }>,
): VerifiedMatch<Side> | ReadFailure;
export function verifyMatch(
  text: unknown,
  options: VerifyOptions<MatchOptions>,
): VerifiedMatch | ReadFailure;
export function verifyMatch(
  text: unknown,
  options: VerifyOptions<MatchOptions>,
): VerifiedMatch | ReadFailure {
  const context = resolveVerifyOptions(
    options,
    'the options of verifyMatch',
    (expect, owner) => resolveMatchOptions(expect, owner).settings,
  );
  return attempt(() => {
    const stored = readMatch(text, context, options.expect.players ?? 2);
    const played = mapPlayers(stored.games, (game) => verifyGame(game, context));
    const { match, isEarlier } = matchOf(stored, played);
    // Anyone can write a text as 0.2.0 did, so its age cannot excuse its result.
    if (isEarlier) {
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
    const opened = mapPlayers(stored.games, openGame);
    const players = mapPlayers(opened, ({ player }) => player);
    return { ...matchOf(stored, opened).match, players };
  });
}
