import { reject } from '../core/options';
import { attempt, type ReadFailure } from '../formats/errors';
import { ownRules, type ReadOptions } from '../formats/rule-lookup';
import { readReplay, writeReplay } from '../formats/texts';
import { type Game, simulationOf } from '../game/game';
import type { GameSettings } from '../game/settings';
import type { GameStatus } from '../game/state';
import type { RuleOptions } from '../rules/rule-set';
import { playThrough } from './timeline';

/** The true result of a replay, and everything that its game was set up with. */
export interface VerifiedReplay extends Omit<GameSettings, 'rules' | 'record'> {
  readonly ok: true;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  /** `'over'` unless the replay was made part of the way through. */
  readonly status: GameStatus;
  /** Milliseconds of play. Pauses do not count. */
  readonly duration: number;
  /** The id of the rule set. */
  readonly rules: string;
  /** Every option of the rule set. */
  readonly options: RuleOptions;
}

/** What `verifyReplay` returns. */
export type VerifyResult = VerifiedReplay | ReadFailure;

/** The game so far, as URL-safe text. Throws unless it was created with `record: true`. */
export function encodeReplay(game: Game): string {
  const sim = simulationOf(game);
  if (!sim.settings.record) reject('record', false, 'true in createGame to make a replay');
  return writeReplay(sim);
}

/** Plays a replay again and tells its true result. No text makes it throw. */
export function verifyReplay(text: unknown, options: ReadOptions = {}): VerifyResult {
  const own = ownRules(options);
  return attempt((): VerifiedReplay => {
    const stored = readReplay(text, own);
    playThrough(stored);
    const { time, ...result } = stored.totals;
    const { rules, record: _, ...settings } = stored.settings;
    return {
      ok: true,
      ...result,
      duration: time,
      rules: rules.id,
      options: rules.options,
      ...settings,
    };
  });
}
