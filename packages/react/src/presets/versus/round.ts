import type { Game, GameOptions, Outcome } from '@minofall/engine';
import { createMatch, encodeMatch } from '@minofall/engine/match';
import type { Driver } from '../../runtime/clock';
import type { DrivenGame } from '../../runtime/game-factory';
import type { Seat } from '../../runtime/seat';
import type { GameSource } from '../../runtime/seat-state';
import { type Pair, type PlayerResult, SIDES, type TetrisRoundResult } from './options';
import { untilBothEnd } from './waiting';

/** One game on each board. Its `game` is that of the first seat. */
export interface Round extends DrivenGame {
  /** Puts the other game in the second seat, and tells the first if either has to wait. */
  takeSeats(lead: Seat, rival: Seat): void;
  /** Call this once `game` is over. */
  judge(): Pick<TetrisRoundResult, 'winner' | 'reason' | 'players'>;
  getReplay(): Promise<string>;
}

/** The most that one call of `advance` plays. */
const DAY_MS = 86_400_000;

export function isLimit(outcome: Outcome | null): boolean {
  return outcome === 'timeUp' || outcome === 'outOfPieces';
}

export function resultOf(source: GameSource & Pick<Game, 'getAssists'>): PlayerResult {
  const { outcome, score, lines } = source.getState();
  return { outcome, score, lines, stats: source.getStats(), assists: source.getAssists() };
}

function reasonOf(players: Pair<PlayerResult>): TetrisRoundResult['reason'] {
  const outcomes = players.map(({ outcome }) => outcome);
  if (outcomes.includes('won')) return 'goal';
  if (outcomes.includes('blockOut') || outcomes.includes('lockOut')) return 'topOut';
  return outcomes.every(isLimit) ? 'score' : 'ended';
}

/** With no `pilotFor`, a second person plays the other game. */
export function startMatch(options: GameOptions, pilotFor?: (game: Game) => Driver): Round {
  const match = createMatch(options);
  const [own, other] = match.games;
  const driver = pilotFor?.(other) ?? match;
  // A match finds its result a millisecond after a game ends, but the clock has stopped by then.
  for (const game of match.games) {
    game.subscribe(({ outcome }) => outcome && !isLimit(outcome) && match.end());
  }

  function end(): void {
    if (pilotFor && own.getState().outcome) {
      // The player's score stands, so ending skips the wait and the bot plays its game out.
      match.resume();
      driver.advance(DAY_MS);
    }
    // A side's own `end` resigns. Either of two people may have asked for it, so theirs is a draw.
    if (pilotFor) own.end();
    match.end();
  }

  return {
    game: Object.assign(untilBothEnd(own, other), { end }),
    driver,
    takeSeats(lead, rival) {
      rival.adopt(other);
      for (const side of SIDES) {
        match.games[side].onEvent(({ type }) => {
          const waits = type === 'gameOver' && match.getState().status !== 'over';
          if (waits) lead.events.emit({ type: 'wait', side });
        });
      }
    },
    judge() {
      const players = [resultOf(own), resultOf(other)] as const;
      return { winner: match.getState().winner, reason: reasonOf(players), players };
    },
    getReplay: async () => encodeMatch(match),
  };
}
