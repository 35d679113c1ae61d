// The server's side of the contest. It needs no DOM, and no particular framework or database.
import { verifyReplay } from '@minofall/engine/replay';
import type { TetrisScore } from '@minofall/react';
import { ALLOWANCE_SECONDS, CHALLENGE, TERMS } from './challenge';
import { cleanName } from './clean-name';

/** What is kept of an entry. `id` is the browser's, and the figures are the replay's. */
export interface Result extends Omit<TetrisScore, 'name'> {
  id: string;
  replay: string;
}

/** A seed that was given out. It has the `id` and `replay` of its result once it is spent. */
export interface Game {
  player: string;
  givenAt: number;
  id?: string | null;
  replay?: string | null;
}

export interface Store {
  addSeed(seed: string, player: string, givenAt: number): Promise<void>;
  dropUnspentSeeds(givenBefore: number): Promise<void>;
  gameOf(seed: string): Promise<Game | undefined>;
  /** Stores the result unless the seed has one, in one step, since two requests may race. */
  spend(seed: string, result: Result): Promise<void>;
  rename(player: string, name: string): Promise<void>;
}

/** Its message is for the player. */
export class Refusal extends Error {}

const ALLOWANCE_MS = ALLOWANCE_SECONDS * 1000;
const TOO_LATE = `This game came in too late. ${TERMS}`;
const MAX_ID_LENGTH = 100;

/** The fastest players place about 8 pieces a second. */
const MAX_PIECES_PER_SECOND = 12;

export async function giveSeed(store: Store, player: string, now: number): Promise<string> {
  const seed = crypto.randomUUID();
  await store.dropUnspentSeeds(now - CHALLENGE.limit.time - ALLOWANCE_MS);
  await store.addSeed(seed, player, now);
  return seed;
}

/** Plays the replay again. `elapsed` is the time since its seed was given out. */
function figuresOf(
  replay: string,
  seed: string,
  elapsed: number,
): Omit<TetrisScore, 'name' | 'date'> {
  const game = verifyReplay(replay, { expect: { ...CHALLENGE, seed } });
  if (!game.ok && game.error.code === 'assisted')
    throw new Refusal('Games with help do not count.');
  if (!game.ok) throw new Refusal('This game does not check out. Reload the page, and play again.');
  if (game.status !== 'over') throw new Refusal('This game is not over.');
  if (game.peakPiecesPerSecond > MAX_PIECES_PER_SECOND) throw new Refusal('Nobody plays so fast.');
  if (elapsed < game.duration) throw new Refusal('This game came in sooner than it can be played.');
  if (elapsed > game.duration + ALLOWANCE_MS) throw new Refusal(TOO_LATE);
  return { score: game.score, lines: game.lines, level: game.level };
}

const isText = (value: unknown): value is string => typeof value === 'string';

/** Takes an entry, or throws a `Refusal`. `player` comes from the session, never from the entry. */
export async function enter(
  store: Store,
  player: string,
  entry: unknown,
  now: number,
): Promise<void> {
  const { id, seed, replay, name = '' }: Record<string, unknown> = Object(entry);
  if (
    !isText(id) ||
    id.length > MAX_ID_LENGTH ||
    !isText(seed) ||
    !isText(replay) ||
    !isText(name)
  ) {
    throw new Refusal('An entry needs a short id, a seed and a replay, and its name must be text.');
  }

  const game = await store.gameOf(seed);
  if (!game) throw new Refusal(TOO_LATE);
  if (game.player !== player)
    throw new Refusal('Another player began this game, or your session ended.');
  if (!game.replay) {
    const figures = figuresOf(replay, seed, now - game.givenAt);
    await store.spend(seed, { ...figures, id, replay, date: new Date(now).toISOString() });
  }

  // An entry comes again if its answer was lost, and may have a name by then.
  const spent = await store.gameOf(seed);
  if (spent?.id !== id || spent.replay !== replay) throw new Refusal('This game is already in.');
  if (cleanName(name)) await store.rename(player, cleanName(name));
}
