// This runs on your server: the engine needs no DOM.
import { modernRules } from '@minofall/engine';
import { verifyReplay } from '@minofall/engine/replay';

export interface Entry {
  name: string;
  score: number;
  replay: string;
}

const rules = modernRules();

/** Plays the replay again, and takes the score from that. Throws if it does not count. */
export function checkEntry(name: string, replay: string, seed: string): Entry {
  const checked = verifyReplay(replay);
  if (!checked.ok) throw new Error(checked.error.message);
  const isTheGame =
    checked.seed === seed &&
    checked.rules === rules.id &&
    checked.options.level === rules.options.level;
  const isUnaided =
    checked.pace === 1 && checked.gravity && !checked.board.length && !checked.queue.length;
  if (!isTheGame || !isUnaided) throw new Error('That is not the game of the day.');
  if (checked.status !== 'over') throw new Error('That game is not over.');
  return { name, score: checked.score, replay };
}
