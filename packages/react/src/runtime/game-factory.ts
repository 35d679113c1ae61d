import { createGame, type Game, type GameOptions } from '@minofall/engine';
import type { Driver } from './clock';

/** A new game, and the driver that advances it. With two boards, that driver advances both. */
export interface DrivenGame {
  readonly game: Game;
  readonly driver: Driver;
}

export type GameFactory = (options: GameOptions) => DrivenGame;

export function createSoloGame(options: GameOptions): DrivenGame {
  const game = createGame(options);
  return { game, driver: game };
}
