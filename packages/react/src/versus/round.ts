import type { Game, GameOptions } from '@minofall/engine';
import { createMatch, type Side } from '@minofall/engine/match';
import type { Driver } from '../runtime/clock';
import type { DrivenGame } from '../runtime/game-factory';
import type { Seat } from '../runtime/seat';
import type { GameSource } from '../runtime/seat-state';
import type { Pair, PlayerResult } from './options';

/** One game on each board. Its `game` is that of the first seat. */
export interface Round extends DrivenGame {
  /** Puts the other game in the second seat. */
  seatRival(rival: Seat): void;
  /** Call this once `game` is over. */
  judge(): { readonly winner: Side | null; readonly players: Pair<PlayerResult> };
  getReplay(): Promise<string>;
}

export function resultOf(source: GameSource): PlayerResult {
  const { outcome, score, lines } = source.getState();
  return { outcome, score, lines, stats: source.getStats() };
}

/** With no `pilotFor`, a second person plays the other game. */
export function startMatch(options: GameOptions, pilotFor?: (game: Game) => Driver): Round {
  const match = createMatch(options);
  const [game, other] = match.games;
  // A side's own `end` resigns. Either of two people may have asked for it, so it ends the match.
  if (!pilotFor) Object.assign(game, { end: match.end });
  // A match finds its result a millisecond after a game ends, but the clock has stopped by then.
  for (const each of match.games) each.subscribe(({ outcome }) => outcome && match.end());
  return {
    game,
    driver: pilotFor?.(other) ?? match,
    seatRival: (rival) => rival.adopt(other),
    judge: () => ({ winner: match.getState().winner, players: [resultOf(game), resultOf(other)] }),
    getReplay: async () => (await import('./match-text')).encodeMatch(match),
  };
}
