import { reject } from '../core/options';
import { attempt, type ReadFailure } from '../formats/errors';
import { ownRules, type ReadOptions } from '../formats/rule-lookup';
import { readSave, writeSave } from '../formats/save-text';
import { type Game, simulationOf, wrapSimulation } from '../game/game';
import { restoreFromLog } from './restore';

/** What `loadGame` returns. */
export type LoadResult = { readonly ok: true; readonly game: Game } | ReadFailure;

/** All of a game, mid-fall too, as URL-safe text. The game goes on undisturbed. */
export function saveGame(game: Game): string {
  const sim = simulationOf(game);
  if (sim.garbage) reject('garbage', true, 'false to make a save: a match has only replays');
  const text = writeSave(sim);
  if (text) return text;
  throw new RangeError('Minofall: the seed, queue or rule options are too large for a save.');
}

/** The game that `saveGame` wrote, with its status, and no keys held. No text makes it throw. */
export function loadGame(text: unknown, options: ReadOptions = {}): LoadResult {
  const own = ownRules(options);
  return attempt(() => ({ ok: true, game: wrapSimulation(restoreFromLog(readSave(text, own))) }));
}
