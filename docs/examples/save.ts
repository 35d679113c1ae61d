import { createGame, type Game } from '@minofall/engine';
import { loadGame, saveGame } from '@minofall/engine/replay';

export function keep(game: Game, storage: Storage): void {
  storage.setItem('game', saveGame(game));
}

export function resumeOrStart(storage: Storage): Game {
  const loaded = loadGame(storage.getItem('game'));
  return loaded.ok ? loaded.game : createGame({ record: true });
}
