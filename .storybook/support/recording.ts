import { createGame, type GameOptions } from '@minofall/engine';
import { createBot, createPilot } from '@minofall/engine/bot';
import { createMatch, encodeMatch } from '@minofall/engine/match';
import { encodeReplay } from '@minofall/engine/replay';

/** The replay of a game that the bot played for some seconds and then ended. */
export function recordGame(options: GameOptions, seconds: number): string {
  const game = createGame({ ...options, record: true });
  createPilot(game).advance(seconds * 1000);
  game.end();
  return encodeReplay(game);
}

/** The replay of a match between a careful bot and a careless one. */
export function recordMatch(options: GameOptions): string {
  const match = createMatch({ ...options, record: true });
  const careful = createPilot(match.games[0], { piecesPerSecond: 3 });
  const careless = createPilot(match.games[1], { bot: createBot({ mistakes: 0.5 }) });
  while (match.getState().status !== 'over') {
    careful.advance(20);
    careless.advance(0);
  }
  return encodeMatch(match);
}
