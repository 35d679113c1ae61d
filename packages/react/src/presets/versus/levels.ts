import type { BotOptions } from '@minofall/engine/bot';

export interface BotLevel extends BotOptions {
  readonly piecesPerSecond: number;
}

/**
 * From the easiest. Each sends about three times the rows of the one before. bench/bot/levels.md says
 * how they play, and `npm run bench -- levels` measures it.
 */
export const BOT_LEVELS: readonly BotLevel[] = [
  { piecesPerSecond: 0.5, strength: 'fast', mistakes: 0.36 },
  { piecesPerSecond: 0.7, strength: 'fast', mistakes: 0.17 },
  { piecesPerSecond: 0.7, strength: 'fast', style: 'attack', mistakes: 0.13 },
  { piecesPerSecond: 1.3, strength: 'fast', style: 'attack', mistakes: 0.03 },
  { piecesPerSecond: 3.2, strength: 'normal', style: 'attack' },
];
