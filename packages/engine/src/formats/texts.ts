// Whole saves and replays, in whichever format they are.
import { isGoalMet } from '../game/goals';
import { createLog, type InputLog } from '../game/input-log';
import { releaseAllKeys } from '../game/inputs';
import { type GameSettings, keepsLog } from '../game/settings';
import { createSimulation, type Simulation } from '../game/simulation';
import type { Assist, Outcome } from '../game/state';
import { hasFallTime } from '../rules/checks';
import type { RuleSet } from '../rules/rule-set';
import { type Contents, type Data, type GameTextKind, seal, unseal } from './envelope';
import { ensure, refuse } from './errors';
import { readBoolean } from './fields';
import { positionFingerprint, rulesFingerprint } from './fingerprints';
import type { Format } from './format';
import { fitsFormat1, fitsFormat1Repeat, format1, outcomeOnBoard } from './format-1';
import { format2 } from './format-2';
import {
  distinct,
  inputsUsedIn,
  type PackedLog,
  type Recording,
  readRecording,
  unpackLog,
} from './recording';
import { readBlocks, writeBlocks } from './saved-blocks';
import { readCounts, writeCounts } from './saved-counts';
import { needsHandling, readHandling, writeHandling } from './saved-handling';
import { readPlay, writePlay } from './saved-play';
import {
  type ReadContext,
  readAssists,
  readSettings,
  readTotals,
  type Totals,
  writeSummary,
} from './summary';

/** A game as a text describes it. Only playing its log shows whether that is true. */
export interface StoredGame {
  readonly settings: GameSettings;
  readonly log: PackedLog;
  readonly totals: Totals;
  /** `undefined` where the text does not give it. */
  readonly outcome: Outcome | null | undefined;
  readonly assists: readonly Assist[];
  readonly data: Data;
}

/** The oldest format that can hold the game, so that as many servers as possible can read it. */
function formatFor({ settings, log }: Simulation): Format {
  return fitsFormat1(settings, inputsUsedIn(log)) ? format1 : format2;
}

/** A game as it goes into an envelope. */
interface Parts {
  readonly data: object;
  readonly recording: Recording;
}

function partsOf(
  kind: GameTextKind,
  format: Format,
  sim: Simulation,
  fields: object,
  tail: InputLog,
): Parts {
  const table = format.tableFor(distinct([...inputsUsedIn(sim.log), ...tail.inputs]));
  const data = { ...writeSummary(sim), ...fields, ...format.writeFields(kind, sim, table) };
  return { data, recording: format.writeRecording(sim.log, tail, table) };
}

export function readGame(
  kind: GameTextKind,
  { version, data, inputs }: Contents,
  context: ReadContext,
): StoredGame & { readonly format: Format } {
  const format = version === 1 ? format1 : format2;
  const { table, outcome } = format.readFields(kind, data);
  const totals = readTotals(data);
  ensure(outcome === undefined || !!outcome === (totals.status === 'over'), 'outcome');
  const record = kind === 'save' && readBoolean(data.record, 'record');
  const settings = readSettings(data, format.settings, context, record);
  ensure(format !== format1 || fitsFormat1Repeat(settings), 'repeat');
  const assists = readAssists(data, settings);
  const log = readRecording(inputs, table, totals.time);
  return { settings, log, totals, outcome, assists, data, format };
}

export function replayPartsOf(sim: Simulation, format: Format): Parts {
  return partsOf('replay', format, sim, { position: positionFingerprint(sim) }, createLog());
}

export function writeReplay(sim: Simulation, format = formatFor(sim)): string {
  const { data, recording } = replayPartsOf(sim, format);
  return seal('replay', format.version, data, recording);
}

export function readReplay(text: unknown, context: ReadContext): StoredGame {
  return readGame('replay', unseal('replay', text), context);
}

export function writeSave(
  sim: Simulation,
  format = needsHandling(sim) ? format2 : formatFor(sim),
): string {
  const { rules, record } = sim.settings;
  const beforeUndo = sim.history?.beforeUndo;
  const fields = {
    record,
    rulesPrint: rulesFingerprint(rules),
    ...writeBlocks(sim),
    ...writePlay(sim),
    ...writeCounts(sim),
    ...writeHandling(sim),
    ...(beforeUndo && { redo: writeReplay({ ...beforeUndo, assists: [] }) }),
  };
  // A loaded game has no keys down, so its log ends with their release. This game keeps its keys.
  const copy: Simulation = { ...sim, log: createLog() };
  releaseAllKeys(copy);
  const { data, recording } = partsOf('save', format, sim, fields, copy.log);
  return seal('save', format.version, data, recording);
}

/** A host's rules may give any level or score, so only built-in ones get the stricter checks. */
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

function checkEnding(sim: Simulation): void {
  const { outcome, time } = sim;
  const { goal, limit } = sim.settings;
  const timeLimit = limit?.time ?? Infinity;
  ensure(outcome ? time <= timeLimit : time < timeLimit, 'time');
  ensure(outcome !== 'won' || (goal && isGoalMet(goal, sim)), 'outcome');
  ensure(outcome !== 'timeUp' || time === timeLimit, 'outcome');
  ensure(outcome !== 'outOfPieces' || sim.placed === limit?.pieces, 'outcome');
}

/** A save as it was read. The game has no history yet. */
export interface StoredSave {
  readonly sim: Simulation;
  readonly log: PackedLog;
  /** The game as it was before its undos, if they can be redone. */
  readonly redo: StoredGame | undefined;
}

export function readSave(text: unknown, own: readonly RuleSet[]): StoredSave {
  const stored = readGame('save', unseal('save', text), { own });
  const { settings, log, totals, outcome, assists, data, format } = stored;
  const { rules } = settings;
  if (data.rulesPrint !== rulesFingerprint(rules)) {
    refuse('mismatch', `The game was saved under other rules with the same id, "${rules.id}".`);
  }
  const sim: Simulation = Object.assign(createSimulation(settings), totals, { assists });
  const isOwn = own.some(({ id }) => id === rules.id);
  checkTotals(sim, isOwn);
  readPlay(sim, data, readBlocks(sim, data));
  ensure(keepsLog(settings) || !log.times.length, 'inputs');
  if (sim.status === 'over') sim.outcome = outcome ?? outcomeOnBoard(sim);
  readCounts(sim, data);
  if (format !== format1) readHandling(sim, data);
  checkEnding(sim);
  ensure(data.redo === undefined || settings.undo, 'redo');
  const redo =
    data.redo === undefined ? undefined : readReplay(data.redo, { own, expected: settings });
  sim.log = unpackLog(log);
  return { sim, log, redo };
}
