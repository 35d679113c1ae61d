import { attempt, type ReadFailure } from '../formats/errors';
import { ownRules, type ReadOptions } from '../formats/rule-lookup';
import { readSave } from '../formats/save-text';
import { type Game, wrapSimulation } from '../game/game';
import { restoreFromLog } from './restore';

/** What `loadGame` returns. */
export type LoadResult = { readonly ok: true; readonly game: Game } | ReadFailure;

/** The game that `saveGame` wrote, with its status, and no keys held. No text makes it throw. */
export function loadGame(text: unknown, options: ReadOptions = {}): LoadResult {
  const own = ownRules(options);
  return attempt(() => ({ ok: true, game: wrapSimulation(restoreFromLog(readSave(text, own))) }));
}
