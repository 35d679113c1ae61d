// Writes whole saves. Apps load this before any reader, so it imports none.
import { MAX_GAME_MS } from '../game/constants';
import { isSameHandling } from '../game/handling';
import { createLog } from '../game/input-log';
import { releaseAllKeys } from '../game/inputs';
import { pieceIndex, type Simulation } from '../game/simulation';
import type { Block } from '../game/state';
import type { Turn } from '../rules/rule-set';
import { rulesFingerprint } from './fingerprints';
import { sealIfReadable } from './seal';
import { partsOf, writeReplay } from './write-game';

export const EMPTY_CELL = -1;

function writeBlocks(sim: Simulation): object {
  const blocks = new Map<number, number[]>();
  // Adds a block to the list `blocks`, and returns the id by which the other fields refer to it.
  const register = (block: Block | null): number => {
    if (block?.id) blocks.set(block.id, [block.id, pieceIndex(sim, block.name), block.color]);
    return block?.id ?? EMPTY_CELL;
  };
  return {
    stack: [...sim.stack.layers].reverse().map(({ row }) => row.map(register)),
    falling: sim.piece && register(sim.piece),
    hold: sim.hold && register(sim.hold),
    next: sim.next.map(register),
    blocks: [...blocks.values()],
    dealt: sim.dealt,
    bag: sim.bag,
  };
}

function writeTurn({ retries, axis, half }: Turn): unknown[] {
  return [retries, axis && [axis.x, axis.y, axis.choice], ...(half ? [half] : [])];
}

function writePlay(sim: Simulation): object {
  const { piece, lastTurn, previousClear } = sim;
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
