import { classicRules, createGame, type GameState } from '@minofall/engine';
import { createBot } from '@minofall/engine/bot';

export function playUpTo(rows: number): GameState {
  const game = createGame({ rules: classicRules({ pieces: 'hard' }), seed: 42, gravity: false });
  const bot = createBot();
  while (game.getState().status === 'playing' && game.getState().lines < rows) {
    for (const action of bot.plan(game).actions) game.dispatch(action);
  }
  return game.getState();
}
