import { reject, withDefaults } from '../core/options';
import { attempt, type ReadFailure, refuse } from '../formats/errors';
import { compareHandlings } from '../formats/expected';
import { ownRules, type ReadOptions } from '../formats/rule-lookup';
import type { ReadContext } from '../formats/summary';
import { readReplay, type StoredGame } from '../formats/texts';
import { type GameOptions, type GameSettings, resolveSettings } from '../game/settings';
import type { Simulation } from '../game/simulation';
import type { Assist, GameStatus, Outcome } from '../game/state';
import { type GameStats, statsOf } from '../game/stats';
import type { Handling } from '../rules/handling';
import type { RuleOptions } from '../rules/rule-set';
import { createRateMeter } from './peak-rate';
import { type Cursor, playThrough } from './timeline';

interface CheckOptions<Expect> extends ReadOptions {
  /**
   * The game that was asked for, as the options of `createGame`. What it leaves out must have its
   * default, but without `repeat` the handling is the player's own. Any other game is refused
   * before it is played.
   */
  readonly expect: Expect;
  /** Lets `expect` have no seed, so that the player may choose one. A seed in it still counts. */
  readonly anySeed?: boolean | undefined;
  /** Accepts a game that had help: the built-in bot, a hint or undo. */
  readonly allowAssists?: boolean | undefined;
}

/** The options of `verifyReplay` and `verifyMatch`. `expect` needs a seed, unless `anySeed` is on. */
export type VerifyOptions<Expect extends GameOptions = GameOptions> = CheckOptions<Expect> &
  ({ readonly expect: { readonly seed: number | string } } | { readonly anySeed: true });

/** The true result of a replay, and everything that its game was set up with. */
export interface VerifiedReplay extends Omit<GameSettings, 'rules' | 'record'> {
  readonly ok: true;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  /** `'over'` unless the replay was made part of the way through. */
  readonly status: GameStatus;
  /** Why the game is over; `null` if it is not. */
  readonly outcome: Outcome | null;
  /** Milliseconds of play. Pauses do not count. */
  readonly duration: number;
  readonly stats: GameStats;
  /** The rate of the fastest two seconds, by which a server can refuse impossible speed. */
  readonly peakPiecesPerSecond: number;
  /** The help that the game noted: the built-in bot, a hint, undo. A forger can leave it out. */
  readonly assists: readonly Assist[];
  /** The id of the rule set. */
  readonly rules: string;
  /** Every option of the rule set. */
  readonly options: RuleOptions;
  /** The handling that play began with. */
  readonly repeat: Handling & {
    /** Each handling that it was changed to later, once. Left out if it never changed. */
    readonly changes?: readonly Handling[];
  };
}

/** What `verifyReplay` returns. */
export type VerifyResult = VerifiedReplay | ReadFailure;

const DEFAULTS = {
  expect: undefined as GameOptions | undefined,
  anySeed: false,
  allowAssists: false,
  rules: undefined as ReadOptions['rules'],
};

/** Throws for bad options: those are the caller's mistake, not the text's. */
export function resolveVerifyOptions(
  options: VerifyOptions,
  owner: string,
  resolve: (options: GameOptions, owner: string) => GameSettings,
): ReadContext {
  const given = withDefaults(owner, options ?? {}, DEFAULTS);
  const { expect, anySeed, allowAssists, rules } = given;
  if (!expect || typeof expect !== 'object')
    reject('expect', expect, 'an object, with the options of the game');
  // These are what a failed look-up leaves behind. A seed of 0 is a seed.
  const seed = expect.seed === null || expect.seed === '' ? undefined : expect.seed;
  if (seed === undefined && !anySeed) {
    reject('expect.seed', expect.seed, 'the seed that was given out, unless anySeed is true');
  }
  const settings = resolve({ ...expect, seed }, 'expect');
  const repeat = expect.repeat && settings.repeat;
  return {
    own: ownRules({ rules }),
    expected: { ...settings, seed, repeat },
    refusesAssists: !allowAssists,
  };
}

/** A game that was played to its end. */
export interface PlayedGame {
  readonly result: VerifiedReplay;
  readonly sim: Simulation;
  /** Its time, or one more if it ended in the first instant after that. A match goes by this. */
  readonly endedAt: number;
}

/** Plays a stored game to its end, and refuses it unless its text is true. */
export function verifyGame(
  stored: StoredGame,
  { expected, refusesAssists }: Omit<ReadContext, 'own'>,
  onKeyframe?: (cursor: Cursor) => void,
): PlayedGame {
  if (refusesAssists && stored.assists.length) {
    refuse('assisted', `The game was played with help: ${stored.assists.join(', ')}.`);
  }
  const { rules, record: _, ...settings } = stored.settings;
  const changes = stored.log.inputs.flatMap((input) =>
    input.type === 'repeat' ? input.repeat : [],
  );
  if (expected) compareHandlings(changes, expected);
  const rate = createRateMeter();
  const { sim, endedAt } = playThrough(stored, { onStep: rate.note, onKeyframe });
  const { time, ...totals } = stored.totals;
  const result: VerifiedReplay = {
    ok: true,
    ...totals,
    outcome: sim.outcome,
    duration: time,
    stats: statsOf(sim),
    peakPiecesPerSecond: rate.peak(),
    assists: stored.assists,
    rules: rules.id,
    options: rules.options,
    ...settings,
    repeat: { ...settings.repeat, ...(changes.length > 0 && { changes }) },
  };
  return { result, sim, endedAt };
}

/** Plays a replay of the game in `expect`, and tells its true result. No text makes it throw. */
export function verifyReplay(text: unknown, options: VerifyOptions): VerifyResult {
  const context = resolveVerifyOptions(options, 'the options of verifyReplay', resolveSettings);
  return attempt(() => verifyGame(readReplay(text, context), context).result);
}
