import { importBundled } from '../shared/bundle.ts';
import { moveFor } from './random-play.ts';

interface PeerGame {
  readonly state: 'PLAYING' | 'PAUSED' | 'LOST';
}

interface Reducer {
  init(): PeerGame;
  update(game: PeerGame, action: string): PeerGame;
}

/** Gives a function that plays pieces at random through react-tetris's reducer. */
export async function loadPeer(): Promise<(pieces: number) => void> {
  const { init, update } = await importBundled<Reducer>(
    'react-tetris',
    "export { init, update } from 'react-tetris/lib/models/Game';",
  );
  return (pieces) => {
    let game = init();
    for (let piece = 0; piece < pieces; piece++) {
      const { turns, steps, goesLeft } = moveFor(piece);
      const sideways = goesLeft ? 'MOVE_LEFT' : 'MOVE_RIGHT';
      for (let turn = 0; turn < turns; turn++) game = update(game, 'FLIP_CLOCKWISE');
      for (let step = 0; step < steps; step++) game = update(game, sideways);
      game = update(game, 'HARD_DROP');
      if (game.state === 'LOST') game = init();
    }
  };
}
