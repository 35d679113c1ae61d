import type { Action, Game, GameOptions } from '@minofall/engine';
import type { Engine } from '../shared/engine.ts';
import { moveFor } from './random-play.ts';

export interface RandomPlay extends GameOptions {
  /** Reads the state after each action, as a screen does, and not only after each piece. */
  readonly readsEveryMove?: boolean;
}

/** Plays pieces at random, with a new game at each game over. */
export function playAtRandom(engine: Engine, pieces: number, play: RandomPlay = {}): void {
  const { readsEveryMove, ...options } = play;
  let game = engine.createGame({ ...options, seed: 0 });
  const act = (action: Action): void => {
    game.dispatch(action);
    if (readsEveryMove) game.getState();
  };
  for (let piece = 1; piece <= pieces; piece++) {
    const { turns, steps, goesLeft } = moveFor(piece);
    for (let turn = 0; turn < turns; turn++) act('rotateCw');
    for (let step = 0; step < steps; step++) act(goesLeft ? 'left' : 'right');
    act('hardDrop');
    if (game.getState().status === 'over') game = engine.createGame({ ...options, seed: piece });
  }
}

/** Gives a function that lets the cheapest bot play on, with a new game at each game over. */
export function createBotPlayer(engine: Engine): (pieces: number) => Game {
  const bot = engine.createBot({ strength: 'fast' });
  let seed = 0;
  let game = engine.createGame({ seed });
  return (pieces) => {
    for (let piece = 0; piece < pieces; piece++) {
      for (const action of bot.plan(game).actions) game.dispatch(action);
      if (game.getState().status === 'over') game = engine.createGame({ seed: ++seed });
    }
    return game;
  };
}
