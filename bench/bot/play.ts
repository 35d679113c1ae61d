import { createGame, type Game, type RuleSet } from '@minofall/engine';
import type { Bot } from '@minofall/engine/bot';

export function playPiece(game: Game, bot: Bot): void {
  for (const action of bot.plan(game).actions) game.dispatch(action);
}

/** The rows that a bot clears in one game, up to `cap`. */
export function playGame(rules: RuleSet, bot: Bot, seed: string, cap: number): number {
  const game = createGame({ rules, seed });
  while (game.getState().status === 'playing' && game.getState().lines < cap) playPiece(game, bot);
  return Math.min(cap, game.getState().lines);
}
