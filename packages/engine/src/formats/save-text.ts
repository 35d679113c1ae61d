// Whole saves. The files named `saved-` hold their parts.
import { MAX_GAME_MS } from '../game/constants';
import { isGoalMet } from '../game/goals';
import { createLog } from '../game/input-log';
import { releaseAllKeys } from '../game/inputs';
import { keepsLog } from '../game/settings';
import { createSimulation, type Simulation } from '../game/simulation';
import { hasFallTime } from '../rules/checks';
import type { RuleSet } from '../rules/rule-set';
import { unseal } from './envelope';
import { ensure, refuse } from './errors';
import { rulesFingerprint } from './fingerprints';
import { format1, outcomeOnBoard } from './format-1';
import { type PackedLog, unpackLog } from './recording';
import { readBlocks, writeBlocks } from './saved-blocks';
import { readCounts, writeCounts } from './saved-counts';
import { readHandling, writeHandling } from './saved-handling';
import { readPlay, writePlay } from './saved-play';
import { sealIfReadable } from './seal';
import { readGame, readReplay, type StoredGame } from './texts';
import { partsOf, writeReplay } from './write-game';

function writeWhole(sim: Simulation): string | undefined {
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
  return sealIfReadable('save', partsOf(sim, fields, copy.log));
}

/**
 * A game that has outgrown a replay is saved without its inputs, so that it can still go on.
 * Returns `undefined` if its settings alone are too large.
 */
export function writeSave(sim: Simulation): string | undefined {
  const whole = sim.time > MAX_GAME_MS ? undefined : writeWhole(sim);
  const settings = { ...sim.settings, record: false };
  return whole ?? writeWhole({ ...sim, settings, log: createLog(), history: null });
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
  const timeLimit = limit?.time ?? Number.MAX_SAFE_INTEGER;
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
  const contents = unseal('save', text);
  const { settings, log, totals, outcome, assists, data } = readGame('save', contents, { own });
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
  if (contents.version !== format1.version) readHandling(sim, data);
  checkEnding(sim);
  ensure(data.redo === undefined || settings.undo, 'redo');
  const redo =
    data.redo === undefined ? undefined : readReplay(data.redo, { own, expected: settings });
  sim.log = unpackLog(log);
  return { sim, log, redo };
}
