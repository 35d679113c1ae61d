import { createGame, type Game } from '@minofall/engine';
import { loadGame, saveGame } from '@minofall/engine/replay';

export function keep(game: Game, storage: Storage): void {
  storage.setItem('game', saveGame(game));
}

export function resumeOrStart(storage: Storage): Game {
  const text = storage.getItem('game');
  const loaded = loadGame(text);
  if (loaded.ok) return loaded.game;
  // A later release may read this one, so the new game must not overwrite it.
  if (text) storage.setItem('game.unread', text);
  return createGame({ record: true });
}
