import type { Game, GameOptions } from '@minofall/engine';
import { isAtLimit, isOut, mapPlayers } from '@minofall/engine/internal';
import { createMatch, encodeMatch, type MatchState } from '@minofall/engine/match';
import { isToppedOut } from '../../runtime/danger';
import type { Pilot, Player, Round } from '../../runtime/round';
import type { GameSource } from '../../runtime/state';
import { playOut, resignByScore } from './ending';
import type { PlayerResult, RoundResult, Sides } from './options';

export interface VersusRound extends Round {
  /** A race has no `places` until it is judged. */
  getState(): Pick<MatchState, 'status'> & Partial<MatchState>;
  /** Whether this seat is out of a round that goes on. */
  playsOnWithout(seat: number): boolean;
  /** Call this once the round is over. */
  judge(): Pick<RoundResult, 'winner' | 'reason' | 'places' | 'players'>;
  getReplay(): Promise<string>;
}

export function resultOf(source: GameSource): PlayerResult {
  const { outcome, score, lines } = source.getState();
  return { outcome, score, lines, stats: source.getStats(), assists: source.getAssists() };
}

/** The best two settle first place. How the others went out does not matter to it. */
function reasonOf(players: Sides<PlayerResult>, places: Sides<number>): RoundResult['reason'] {
  const outcomes = players
    .map(({ outcome }, side) => ({ outcome, place: places[side] as number }))
    .sort((one, other) => one.place - other.place)
    .slice(0, 2)
    .map(({ outcome }) => outcome);
  if (outcomes.includes('won')) return 'goal';
  if (outcomes.some(isToppedOut)) return 'topOut';
  return outcomes.includes('ended') ? 'ended' : 'score';
}

/** How a match that is over went, by its boards and places. */
export function judgeMatch(
  boards: Sides<GameSource>,
  { winner, places }: MatchState,
): ReturnType<VersusRound['judge']> {
  const players = mapPlayers(boards, resultOf);
  const final = places as Sides<number>;
  return { winner, reason: reasonOf(players, final), places: final, players };
}

/** Whether this board is out, and two others are still in. */
export function playsOnWithout(boards: readonly GameSource[], seat: number): boolean {
  const areOut = boards.map((board) => isOut(board.getState()));
  return !!areOut[seat] && areOut.filter((isGone) => !isGone).length > 1;
}

/** Bots take every seat but the first. With no `pilotFor`, people take them all. */
export function createMatchRound(
  options: GameOptions,
  seats: number,
  pilotFor?: (game: Game, seat: number) => Pilot,
): VersusRound {
  const match = createMatch({ ...options, players: seats });
  const { games, getState, subscribe, pause, resume } = match;
  const players = mapPlayers(
    games,
    (game, seat): Player =>
      seat && pilotFor ? { source: game, pilot: pilotFor(game, seat) } : { source: game, game },
  );
  const pilots = players.flatMap(({ pilot }) => pilot ?? []);
  /** An early end runs the clock, which the host and the player must not hear of as play. */
  let isEnding = false;

  /** A score that stands at a limit gets its true result. Otherwise the player resigns. */
  function endAgainstBots(): void {
    const [own] = games;
    if (isAtLimit(own.getState())) {
      resume();
      playOut(match, pilots);
      return;
    }
    own.end();
    if (seats > 2) {
      resume();
      resignByScore(match);
    }
    match.end();
  }

  /** Either of two people may have asked for the end, so theirs is a draw. */
  function end(): void {
    isEnding = true;
    if (pilotFor) endAgainstBots();
    else match.end();
    isEnding = false;
  }

  return {
    players,
    clock: match,
    getState,
    subscribe,
    pause,
    resume,
    end,
    onEvent: (listener) =>
      match.onEvent((event) => (isEnding && event.type === 'resume') || listener(event)),
    playsOnWithout: (seat) => !isEnding && playsOnWithout(games, seat),
    judge: () => judgeMatch(games, getState()),
    getReplay: async () => encodeMatch(match),
  };
}
