// Apps load this before any reader, so it imports none.
import { reject } from '../core/options';
import { writeReplay } from '../formats/write-game';
import { writeSave } from '../formats/write-save';
import { type Game, simulationOf } from '../game/game';
import type { Simulation } from '../game/simulation';

/** The inside of a game that can become a replay. */
export function recordedSimulation(game: Game): Simulation {
  const sim = simulationOf(game);
  if (!sim.settings.record) reject('record', false, 'true to make a replay');
  return sim;
}

/**
 * The game so far, as URL-safe text. Throws unless it was created with `record: true`, and for a
 * game past the limits of a replay, such as 30 days of play.
 */
export function encodeReplay(game: Game): string {
  const text = writeReplay(recordedSimulation(game));
  if (text) return text;
  throw new RangeError('Minofall: the game is too long or too large for a replay.');
}

/** All of a game, mid-fall too, as URL-safe text. The game goes on undisturbed. */
export function saveGame(game: Game): string {
  const sim = simulationOf(game);
  if (sim.garbage) reject('garbage', true, 'false to make a save: a match has only replays');
  const text = writeSave(sim);
  if (text) return text;
  throw new RangeError('Minofall: the seed, queue or rule options are too large for a save.');
}
