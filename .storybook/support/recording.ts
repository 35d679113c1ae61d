import { createGame, type GameOptions } from '@minofall/engine';
import { createPilot } from '@minofall/engine/bot';
import { encodeReplay } from '@minofall/engine/replay';

/** The replay of a game that the bot played for some seconds and then ended. */
export function recordGame(options: GameOptions, seconds: number): string {
  const game = createGame({ ...options, record: true });
  createPilot(game).advance(seconds * 1000);
  game.end();
  return encodeReplay(game);
}
