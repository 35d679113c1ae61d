// This file brings the bot with it, so it is loaded on demand.
import type { Game } from '@minofall/engine';
import { createBot, createPilot } from '@minofall/engine/bot';
import type { Driver } from '../../runtime/clock';
import type { BotLevel } from './levels';

/** The pilot advances the whole match. In slow mode it slows down with everything else. */
export function pilotAt({ piecesPerSecond, ...options }: BotLevel, game: Game): Driver {
  const slowing = Math.min(1, game.settings.pace);
  return createPilot(game, { bot: createBot(options), piecesPerSecond: piecesPerSecond * slowing });
}
