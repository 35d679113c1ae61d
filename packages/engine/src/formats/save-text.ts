// Reads whole saves. The files named `saved-` read their parts.

import { isGoalMet } from '../game/goals';
import { keepsLog } from '../game/settings';
import { createSimulation, type Simulation } from '../game/simulation';
import { hasFallTime } from '../rules/checks';
import type { RuleSet } from '../rules/rule-set';
import { unseal } from './envelope';
import { ensure, refuse } from './errors';
import { rulesFingerprint } from './fingerprints';
import { format1, outcomeOnBoard } from './format-1';
import { type PackedLog, unpackLog } from './recording';
import { readBlocks } from './saved-blocks';
import { readCounts } from './saved-counts';
import { readDelay } from './saved-delay';
import { readHandling } from './saved-handling';
import { readPlay } from './saved-play';
import { readGame, readReplay, type StoredGame } from './texts';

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
  readDelay(sim, data);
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
