import { createGame, type Game, type GameOptions } from '@minofall/engine';
import type { Driver } from './clock';

/** A new game. Its time passes through `driver`, which may have more to move than this game. */
export interface Deal {
  readonly game: Game;
  readonly driver: Driver;
}

export type Dealer = (options: GameOptions) => Deal;

export function dealAlone(options: GameOptions): Deal {
  const game = createGame(options);
  return { game, driver: game };
}
