// Whole saves and replays, in whichever format they are.
import { createLog, type InputLog } from '../game/input-log';
import { releaseAllKeys } from '../game/inputs';
import type { GameSettings } from '../game/settings';
import { createSimulation, type Simulation } from '../game/simulation';
import type { Outcome } from '../game/state';
import { hasFallTime } from '../rules/checks';
import type { RuleSet } from '../rules/rule-set';
import { type Data, seal, type TextKind, unseal } from './envelope';
import { ensure, refuse } from './errors';
import { readBoolean } from './fields';
import { positionPrint, rulesPrint } from './fingerprints';
import type { Format } from './format';
import { fitsFormat1, format1, outcomeOnBoard } from './format-1';
import { format2 } from './format-2';
import { distinct, inputsUsedIn, readRecording } from './recording';
import { readBlocks, writeBlocks } from './saved-blocks';
import { readPlay, writePlay } from './saved-play';
import { readSettings, readTotals, type Totals, writeSummary } from './summary';

/** A game as a text describes it. Only playing its log shows whether that is true. */
export interface StoredGame {
  readonly settings: GameSettings;
  readonly log: InputLog;
  readonly totals: Totals;
  /** `undefined` where the text does not give it. */
  readonly outcome: Outcome | null | undefined;
  readonly data: Data;
}

/** The oldest format that can hold the game, so that as many servers as possible can read it. */
function formatFor({ settings, log }: Simulation): Format {
  return fitsFormat1(settings, inputsUsedIn(log)) ? format1 : format2;
}

function write(
  kind: TextKind,
  format: Format,
  sim: Simulation,
  fields: object,
  tail: InputLog,
): string {
  const table = format.tableFor(distinct([...inputsUsedIn(sim.log), ...tail.inputs]));
  const data = { ...writeSummary(sim), ...fields, ...format.writeFields(kind, sim, table) };
  return seal(kind, format.version, data, format.writeRecording(sim.log, tail, table));
}

function read(kind: TextKind, text: unknown, own: readonly RuleSet[]): StoredGame {
  const { version, data, inputs } = unseal(kind, text);
  const format = version === 1 ? format1 : format2;
  const { table, outcome } = format.readFields(kind, data);
  const totals = readTotals(data);
  ensure(outcome === undefined || !!outcome === (totals.status === 'over'), 'outcome');
  const record = kind === 'save' && readBoolean(data.record, 'record');
  const settings = readSettings(data, format.settings, own, record);
  return { settings, log: readRecording(inputs, table, totals.time), totals, outcome, data };
}

export function writeReplay(sim: Simulation, format = formatFor(sim)): string {
  return write('replay', format, sim, { position: positionPrint(sim) }, createLog());
}

export function readReplay(text: unknown, own: readonly RuleSet[]): StoredGame {
  return read('replay', text, own);
}

export function writeSave(sim: Simulation, format = formatFor(sim)): string {
  const { rules, record } = sim.settings;
  const fields = { record, rulesPrint: rulesPrint(rules), ...writeBlocks(sim), ...writePlay(sim) };
  // A loaded game has no keys down, so its log ends with their release. This game keeps its keys.
  const copy: Simulation = { ...sim, log: createLog() };
  releaseAllKeys(copy);
  return write('save', format, sim, fields, copy.log);
}

/** More is known of the built-in rules, so their levels and scores get a closer look. */
function checkTotals(
  { settings: { rules }, score, lines, level }: Simulation,
  isOwn: boolean,
): void {
  ensure(hasFallTime(rules, level), 'level');
  if (isOwn) return;
  // A lock that clears nothing leaves any true level as it is.
  ensure(Number.isInteger(level) && rules.levelAfterLock(lines, level) === level, 'level');
  ensure(Number.isSafeInteger(score) && score >= 0, 'score');
}

export function readSave(text: unknown, own: readonly RuleSet[]): Simulation {
  const { settings, log, totals, outcome, data } = read('save', text, own);
  const { rules } = settings;
  if (data.rulesPrint !== rulesPrint(rules)) {
    refuse('mismatch', `The game was saved under other rules with the same id, "${rules.id}".`);
  }
  const sim: Simulation = Object.assign(createSimulation(settings), totals, { log });
  const isOwn = own.some(({ id }) => id === rules.id);
  checkTotals(sim, isOwn);
  readPlay(sim, data, readBlocks(sim, data));
  ensure(settings.record || !log.inputs.length, 'inputs');
  if (sim.status === 'over') sim.outcome = outcome ?? outcomeOnBoard(sim);
  return sim;
}
