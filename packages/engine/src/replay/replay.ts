import { reject, withDefaults } from '../core/options';
import { attempt, type ReadFailure, refuse } from '../formats/errors';
import { compareHandlings } from '../formats/expected';
import { ownRules, type ReadOptions } from '../formats/rule-lookup';
import type { ReadContext } from '../formats/summary';
import { readReplay, type StoredGame, writeReplay } from '../formats/texts';
import { type Game, simulationOf } from '../game/game';
import type { Handling } from '../game/handling';
import { type GameOptions, type GameSettings, resolveSettings } from '../game/settings';
import type { Simulation } from '../game/simulation';
import type { Assist, GameStatus, Outcome } from '../game/state';
import { type GameStats, statsOf } from '../game/stats';
import type { RuleOptions } from '../rules/rule-set';
import { createRateMeter } from './peak-rate';
import { playThrough } from './timeline';

/** The options of `verifyReplay`. */
export interface VerifyOptions extends ReadOptions {
  /**
   * The game that was asked for, as the options of `createGame`. What it leaves out must have its
   * default, but for `seed` and `repeat`. Any other game is refused before it is played.
   */
  readonly expect?: GameOptions | undefined;
}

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

/** The inside of a game that can become a replay. */
export function recordedSimulation(game: Game): Simulation {
  const sim = simulationOf(game);
  if (!sim.settings.record) reject('record', false, 'true to make a replay');
  return sim;
}

/** The game so far, as URL-safe text. Throws unless it was created with `record: true`. */
export function encodeReplay(game: Game): string {
  return writeReplay(recordedSimulation(game));
}

/** Throws for bad options: those are the caller's mistake, not the text's. */
export function resolveVerifyOptions(
  options: VerifyOptions,
  owner: string,
  resolve: (options: GameOptions, owner: string) => GameSettings,
): ReadContext {
  const defaults: VerifyOptions = { rules: undefined, expect: undefined };
  const { expect, ...others } = withDefaults(owner, options, defaults);
  const own = ownRules(others);
  if (expect === undefined) return { own };
  const settings = resolve(expect, 'expect');
  const repeat = expect.repeat && settings.repeat;
  return { own, expected: { ...settings, seed: expect.seed, repeat } };
}

/** Plays a stored game to its end, and refuses it unless its text is true. */
export function verifyGame(
  stored: StoredGame,
  { expected }: ReadContext,
): { readonly result: VerifiedReplay; readonly sim: Simulation } {
  const { rules, record: _, ...settings } = stored.settings;
  const changes = stored.log.inputs.flatMap((input) =>
    input.type === 'repeat' ? input.repeat : [],
  );
  if (expected) compareHandlings(changes, expected);
  const rate = createRateMeter();
  const sim = playThrough(stored, { onStep: rate.note });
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
    // Inside `repeat`, so that a server which compares it whole sees that it changed.
    repeat: { ...settings.repeat, ...(changes.length > 0 && { changes }) },
  };
  return { result, sim };
}

/** A server that was written before these settings existed does not look for them. */
function refuseUnnamed({ undo, garbage }: GameSettings): void {
  if (undo) {
    refuse('unexpected', 'The game allows undo, which counts only if the option expect names it.');
  }
  if (garbage) {
    refuse(
      'unexpected',
      'The game is one side of a match, which counts only if the option expect names garbage.',
    );
  }
}

/** Plays a replay again and tells its true result. No text makes it throw. */
export function verifyReplay(text: unknown, options: VerifyOptions = {}): VerifyResult {
  const context = resolveVerifyOptions(options, 'the options of verifyReplay', resolveSettings);
  return attempt(() => {
    const stored = readReplay(text, context);
    if (!context.expected) refuseUnnamed(stored.settings);
    return verifyGame(stored, context).result;
  });
}
