import type { Game, GameOptions, Outcome } from '@minofall/engine';
import { advanceTogether } from '@minofall/engine';
import { createMatch, encodeMatch } from '@minofall/engine/match';
import type { Pilot, Player, Round } from '../../runtime/round';
import type { GameSource } from '../../runtime/state';
import { mapSides, type PlayerResult, type Sides, type TetrisRoundResult } from './options';

export interface VersusRound extends Round {
  /** Call this once the round is over. */
  judge(): Pick<TetrisRoundResult, 'winner' | 'reason' | 'players'>;
  getReplay(): Promise<string>;
}

/** The longest that the bots play on unseen, in game time, when the player will not wait. */
const LONGEST_PLAY_OUT_MS = 600_000;

export function isLimit(outcome: Outcome | null): boolean {
  return outcome === 'timeUp' || outcome === 'outOfPieces';
}

export function resultOf(source: GameSource): PlayerResult {
  const { outcome, score, lines } = source.getState();
  return { outcome, score, lines, stats: source.getStats(), assists: source.getAssists() };
}

function reasonOf(players: Sides<PlayerResult>): TetrisRoundResult['reason'] {
  const outcomes = players.map(({ outcome }) => outcome);
  const toppedOut = outcomes.filter((outcome) => outcome === 'blockOut' || outcome === 'lockOut');
  if (outcomes.includes('won')) return 'goal';
  if (toppedOut.length >= players.length - 1) return 'topOut';
  return outcomes.includes('ended') ? 'ended' : 'score';
}

/** Bots take every seat but the first. With no `pilotFor`, people take them all. */
export function createMatchRound(
  options: GameOptions,
  seats: number,
  pilotFor?: (game: Game) => Pilot,
): VersusRound {
  const match = createMatch({ ...options, players: seats });
  const { games, getState, subscribe, onEvent, pause, resume } = match;
  const players = mapSides(
    games,
    (game, seat): Player =>
      seat && pilotFor ? { source: game, pilot: pilotFor(game) } : { source: game, game },
  );
  const pilots = players.flatMap(({ pilot }) => pilot ?? []);

  /** Either of two people may have asked for the end, so theirs is a draw. Against bots it resigns. */
  function end(): void {
    if (pilotFor) {
      const [own] = games;
      const hasScoreStanding = isLimit(own.getState().outcome);
      if (!own.getState().outcome) own.end();
      if (hasScoreStanding) {
        resume();
        advanceTogether(match, pilots, LONGEST_PLAY_OUT_MS);
      }
    }
    match.end();
  }

  return {
    ...{ players, clock: match, getState, subscribe, onEvent, pause, resume, end },
    judge() {
      const results = mapSides(games, resultOf);
      return { winner: getState().winner, reason: reasonOf(results), players: results };
    },
    getReplay: async () => encodeMatch(match),
  };
}
