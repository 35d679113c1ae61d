import { reject } from '../core/options';
import type { Game } from '../game/game';
import type { GameSettings } from '../game/settings';
import type { GameStatus } from '../game/state';
import type { RuleOptions, RuleSet } from '../rules/rule-set';
import { seal, unseal } from './envelope';
import { attempt, type ReadFailure } from './errors';
import { positionPrint } from './fingerprints';
import { playThrough, type Script } from './playback';
import { readRecording, writeRecording } from './recording';
import { ownRules, type ReadOptions } from './rule-lookup';
import { readProgress, readSettings, simulationOf, writeSummary } from './summary';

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
  const data = { ...writeSummary(sim), position: positionPrint(sim) };
  return seal('replay', data, writeRecording(sim.inputs));
}

export function readScript(text: unknown, own: readonly RuleSet[]): Script {
  const { data, inputs } = unseal('replay', text);
  const end = readProgress(data);
  const settings = readSettings(data, own, false);
  return { settings, end, position: data.position, inputs: readRecording(inputs, end.time) };
}

/** Plays a replay again and tells its true result. No text makes it throw. */
export function verifyReplay(text: unknown, options: ReadOptions = {}): VerifyResult {
  const own = ownRules(options);
  return attempt((): VerifiedReplay => {
    const script = readScript(text, own);
    playThrough(script);
    const { time, ...result } = script.end;
    const { rules, record: _, ...settings } = script.settings;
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
