import type { BotOptions } from '@minofall/engine/bot';

export interface BotLevel extends BotOptions {
  readonly piecesPerSecond: number;
}

/** From the easiest. docs/versus.md says how they play, and `npm run bench -- levels` measures it. */
export const BOT_LEVELS: readonly BotLevel[] = [
  { piecesPerSecond: 0.5, strength: 'fast', mistakes: 0.6 },
  { piecesPerSecond: 0.8, strength: 'fast', mistakes: 0.25 },
  { piecesPerSecond: 1.4, strength: 'normal', mistakes: 0.1 },
  { piecesPerSecond: 1.5, strength: 'fast', style: 'attack' },
  { piecesPerSecond: 4, strength: 'normal', style: 'attack' },
];
