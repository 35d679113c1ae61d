import { type Game, toText } from '@minofall/engine';
import { encodeReplay, openReplay } from '@minofall/engine/replay';

export function linkTo(game: Game): string {
  return `https://example.com/watch#replay=${encodeReplay(game)}`;
}

export function boardAt(link: string, ms: number): string {
  const opened = openReplay(link);
  if (!opened.ok) return opened.error.message;
  opened.player.seek(ms);
  return toText(opened.player.getState());
}
