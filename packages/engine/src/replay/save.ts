import { type Game, wrapSimulation } from '../game/game';
import { releaseAllKeys } from '../game/inputs';
import { createSimulation, type Simulation } from '../game/simulation';
import type { RuleSet } from '../rules/rule-set';
import { seal, unseal } from './envelope';
import { attempt, ensure, type ReadFailure, refuse } from './errors';
import { readBoolean } from './fields';
import { rulesPrint } from './fingerprints';
import { extendRecording, readRecording, writeRecording } from './recording';
import { ownRules, type ReadOptions } from './rule-lookup';
import { readBlocks, writeBlocks } from './saved-blocks';
import { readPlay, writePlay } from './saved-play';
import { readProgress, readSettings, simulationOf, writeSummary } from './summary';

/** What `loadGame` returns. */
export type LoadResult = { readonly ok: true; readonly game: Game } | ReadFailure;

/** The inputs that would let go of every key. The game itself keeps its keys. */
function releasesOf(sim: Simulation): number[] {
  const copy: Simulation = { ...sim, inputs: [] };
  releaseAllKeys(copy);
  return copy.inputs;
}

/** All of a game, mid-fall too, as URL-safe text. The game goes on undisturbed. */
export function saveGame(game: Game): string {
  const sim = simulationOf(game);
  const { rules, record } = sim.settings;
  const data = {
    ...writeSummary(sim),
    record,
    rulesPrint: rulesPrint(rules),
    ...writeBlocks(sim),
    ...writePlay(sim),
  };
  return seal('save', data, extendRecording(writeRecording(sim.inputs), releasesOf(sim)));
}

function checkLevel({ settings: { rules }, lines, level }: Simulation, isOwn: boolean): void {
  ensure(rules.fallTime(level) >= 0, 'level');
  // Under the built-in rules, a lock that clears nothing leaves any true level as it is.
  if (!isOwn)
    ensure(Number.isInteger(level) && rules.levelAfterLock(lines, level) === level, 'level');
}

function readSave(text: unknown, own: readonly RuleSet[]): Simulation {
  const { data, inputs } = unseal('save', text);
  const progress = readProgress(data);
  const settings = readSettings(data, own, readBoolean(data.record, 'record'));
  const { rules } = settings;
  if (data.rulesPrint !== rulesPrint(rules)) {
    refuse('mismatch', `The game was saved under other rules with the same id, "${rules.id}".`);
  }
  const sim = Object.assign(createSimulation(settings), progress);
  const isOwn = own.some(({ id }) => id === rules.id);
  checkLevel(sim, isOwn);
  ensure(isOwn || (Number.isSafeInteger(sim.score) && sim.score >= 0), 'score');
  readPlay(sim, data, readBlocks(sim, data));
  ensure(settings.record || !inputs, 'inputs');
  sim.inputs = readRecording(inputs, sim.time);
  return sim;
}

/** The game that `saveGame` wrote, with its status, and no keys held. No text makes it throw. */
export function loadGame(text: unknown, options: ReadOptions = {}): LoadResult {
  const own = ownRules(options);
  return attempt(() => ({ ok: true, game: wrapSimulation(readSave(text, own)) }));
}
