// Writes whole saves. Apps load this before any reader, so it imports none.

import { MAX_GAME_MS } from '../game/constants';
import { createLog } from '../game/input-log';
import { releaseAllKeys } from '../game/inputs';
import { dealtCount, pieceIndex, type Simulation } from '../game/simulation';
import type { Outcome } from '../game/state';
import type { Block } from '../pieces/block';
import { isSameHandling } from '../rules/handling';
import type { Turn } from '../rules/rule-set';
import { rulesFingerprint } from './fingerprints';
import { sealIfReadable } from './seal';
import { partsOf, writeReplay } from './write-game';

export const EMPTY_CELL = -1;

const ENDS_WITH_LOCK: readonly (Outcome | null)[] = ['won', 'outOfPieces', 'lockOut'];

/** The locks that a save with no `placed` has had: the pieces dealt, less those still in hand. */
export function placedByCount(sim: Simulation): number {
  const unlocked = (sim.hold ? 1 : 0) + (ENDS_WITH_LOCK.includes(sim.outcome) ? 0 : 1);
  return Math.max(0, dealtCount(sim) - unlocked);
}

function writeBlocks(sim: Simulation): object {
  const blocks = new Map<number, number[]>();
  // Adds a block to the list `blocks`, and returns the id by which the other fields refer to it.
  const register = (block: Block | null): number => {
    if (block?.id) blocks.set(block.id, [block.id, pieceIndex(sim, block.name), block.color]);
    return block?.id ?? EMPTY_CELL;
  };
  // A starting cell with a colour is written as its mark in the option `board`.
  const writeCell = (block: Block | null): number | string =>
    block?.id === 0 && block.color ? block.name || `${block.color}` : register(block);
  const { layers } = sim.clearing?.stack ?? sim.stack;
  return {
    stack: [...layers].reverse().map(({ row }) => row.map(writeCell)),
    falling: sim.piece && register(sim.piece),
    hold: sim.hold && register(sim.hold),
    next: sim.next.map(register),
    blocks: [...blocks.values()],
    dealt: sim.dealt,
    bag: sim.bag,
    memory: sim.memory,
    ...(sim.placed !== placedByCount(sim) && { placed: sim.placed }),
  };
}

function writeTurn({ retries, axis, half }: Turn): unknown[] {
  return [retries, axis && [axis.x, axis.y, axis.choice], ...(half ? [half] : [])];
}

function writePlay(sim: Simulation): object {
  const { piece, lastTurn, previousClear, delayLeft, clearing } = sim;
  return {
    place: piece && [piece.x, piece.y, piece.rotation],
    lastTurn: piece && lastTurn && writeTurn(lastTurn),
    lowestRow: piece && sim.lowestY,
    resetsLeft: piece && sim.resetsLeft,
    timers: [sim.sinceFall, sim.restTime, sim.sinceLock],
    timeFraction: sim.timeFraction,
    holdUsed: sim.holdUsed,
    previewOn: sim.previewOn,
    previewUsed: sim.previewUsed,
    combo: sim.combo,
    lastClear: previousClear && [previousClear.rows, previousClear.spin],
    ...(delayLeft > 0 && { delay: clearing ? [delayLeft, clearing.entryDelay] : [delayLeft] }),
  };
}

/** A log gives the counts by being played again, so only a game without one has to store them. */
function writeCounts({ log, keyCount, clears }: Simulation): object {
  const hasCounts = keyCount > 0 || Object.keys(clears).length > 0;
  return hasCounts && !log.inputs.length ? { counts: [keyCount, clears] } : {};
}

function writeHandling({ settings, handling, chosenHandling, cutLeft }: Simulation): object {
  const isAsStarted = [handling, chosenHandling].every((it) => isSameHandling(it, settings.repeat));
  return isAsStarted && !cutLeft ? {} : { handling: [handling, chosenHandling, cutLeft] };
}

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
