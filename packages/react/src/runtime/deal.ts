import { createGame, type Game, type GameOptions } from '@minofall/engine';
import type { Driver } from './clock';

/** A new game, and the driver that advances it. With two boards, that driver advances both. */
export interface Deal {
  readonly game: Game;
  readonly driver: Driver;
}

export type Dealer = (options: GameOptions) => Deal;

export function dealAlone(options: GameOptions): Deal {
  const game = createGame(options);
  return { game, driver: game };
}
