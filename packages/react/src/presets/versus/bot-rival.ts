// This file brings the bot with it, so it is loaded on demand.
import type { Game } from '@minofall/engine';
import { createBot, createPilot, type Pilot } from '@minofall/engine/bot';
import type { BotLevel } from './levels';

/** In slow mode the bot slows down with everything else. */
export function pilotAt({ piecesPerSecond, ...options }: BotLevel, game: Game): Pilot {
  const slowing = Math.min(1, game.settings.pace);
  return createPilot(game, { bot: createBot(options), piecesPerSecond: piecesPerSecond * slowing });
}
