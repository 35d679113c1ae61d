// This file brings the bot with it, so it is loaded on demand.
import type { Game } from '@minofall/engine';
import { type AsyncBot, createPilot, createSlicedBot, type Pilot } from '@minofall/engine/bot';
import type { BotLevel } from './levels';

/**
 * All bots get the same pieces, so equal ones would play one game and draw. Each has its own pace,
 * and places its first `opening` pieces in the other style, which gives it a stack of its own.
 */
const HABITS = [
  { pace: 1, opening: 0 },
  { pace: 0.97, opening: 3 },
  { pace: 1.03, opening: 7 },
] as const;

/** The first bot has seat 1. In slow mode the bots slow down with everything else. */
export function pilotAt(
  { piecesPerSecond, ...options }: BotLevel,
  game: Game,
  seat: number,
): Pilot {
  const { pace, opening } = HABITS[seat - 1] ?? HABITS[0];
  const usual = createSlicedBot(options);
  const opener = createSlicedBot({
    strength: 'fast',
    style: options.style === 'attack' ? 'survive' : 'attack',
  });
  const bot: AsyncBot = {
    plan: (view) => (view.getStats().pieces < opening ? opener : usual).plan(view),
  };
  const slowing = Math.min(1, game.settings.pace);
  return createPilot(game, { bot, piecesPerSecond: piecesPerSecond * pace * slowing });
}
