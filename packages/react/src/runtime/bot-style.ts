import type { BotOptions } from '@minofall/engine/bot';
import type { TetrisOptions } from './options';

export type BotStyle = NonNullable<BotOptions['style']>;

export const BOT_STYLES: readonly BotStyle[] = ['survive', 'attack'];

/** The style that the props give the built-in bot; `undefined` if they take it away or replace it. */
export function hostStyleOf({ bot = true }: TetrisOptions): BotStyle | undefined {
  if (bot === true) return 'survive';
  return !bot || 'plan' in bot ? undefined : (bot.style ?? 'survive');
}
