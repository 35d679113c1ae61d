// The part of a save that changes during a fall: the piece's place, timers, and scoring streaks.
import { fits } from '../core/cells';
import { freeze } from '../core/freeze';
import { DROP_GUARD, LOCK_RESETS, MICROS_PER_MS } from '../game/constants';
import { isResting, placePiece } from '../game/falling';
import { type Simulation, takeBlock, toMicros } from '../game/simulation';
import type { Block } from '../pieces/block';
import { type Position, shapeOf } from '../pieces/piece';
import { AXIS_CHOICES, MAX_COORDINATE } from '../rules/checks';
import type { Clear, Turn, TurnAxis } from '../rules/rule-set';
import type { Data } from './envelope';
import { ensure } from './errors';
import { readBoolean, readInteger, readList, readNumber, readOneOf } from './fields';

function readCoordinate(value: unknown, name: string): number {
  return readInteger(value, name, -MAX_COORDINATE, MAX_COORDINATE);
}

function readAxis(value: unknown): TurnAxis {
  const [x, y, choice] = readList(value, 'lastTurn', 3);
  return {
    x: readCoordinate(x, 'lastTurn'),
    y: readCoordinate(y, 'lastTurn'),
    choice: readOneOf(choice, 'lastTurn', AXIS_CHOICES),
  };
}

function readTurn(value: unknown, position: Position, hasHalfTurn: boolean): Turn {
  const [retries, axis, half] = readList(value, 'lastTurn', 2, hasHalfTurn ? 3 : 2);
  return {
    ...position,
    retries: readInteger(retries ?? 0, 'lastTurn', 0, MAX_COORDINATE),
    axis: axis === null ? null : readAxis(axis),
    ...(half !== undefined && { half: readOneOf(half, 'lastTurn', [true]) }),
  };
}

function readFalling(sim: Simulation, data: Data, block: Block): void {
  takeBlock(sim, block);
  const { kind } = sim;
  const place = readList(data.place, 'place', 3);
  const x = readCoordinate(place[0], 'place');
  const y = readCoordinate(place[1], 'place');
  const rotation = readInteger(place[2], 'place', 0, kind.shapes.length - 1);
  ensure(fits(shapeOf(kind, rotation).cells, x, y, sim.stack.isSolid), 'place');

  // Placing the piece finds its lowest cell, which the lowest row so far cannot be above.
  placePiece(sim, x, y, rotation);
  const { lock, height, actions } = sim.settings.rules;
  ensure(sim.piece && !(lock === 'contact' && isResting(sim.piece)), 'place');
  sim.lowestY = readInteger(data.lowestRow, 'lowestRow', sim.lowestY, height - 1);
  sim.resetsLeft = readInteger(data.resetsLeft, 'resetsLeft', 0, LOCK_RESETS);
  const hasHalfTurn = actions.includes('rotate180');
  sim.lastTurn =
    data.lastTurn === null ? null : readTurn(data.lastTurn, { x, y, rotation }, hasHalfTurn);
}

function readTimers(sim: Simulation, data: Data): void {
  const { rules, gravity, pace } = sim.settings;
  const elapsed = sim.time * MICROS_PER_MS;
  // A rest longer than the lock delay would turn the clock back.
  const lockDelay = gravity && typeof rules.lock === 'number' ? rules.lock : Infinity;
  const longestRest = Math.min(elapsed, toMicros(lockDelay, pace));
  const [sinceFall, restTime, sinceLock] = readList(data.timers, 'timers', 3);
  sim.sinceFall = readInteger(sinceFall, 'timers', 0, elapsed);
  sim.restTime = readInteger(restTime, 'timers', 0, longestRest);
  sim.sinceLock = readInteger(sinceLock, 'timers', 0, DROP_GUARD);
  sim.timeFraction = readNumber(data.timeFraction, 'timeFraction');
  // The clock's tolerance of rounding can leave it a hair below 0.
  ensure(sim.timeFraction > -0.001 && sim.timeFraction < 1, 'timeFraction');
}

function readClear(value: unknown, lines: number): Clear {
  const [rows, spin] = readList(value, 'lastClear', 2);
  return freeze({
    rows: readInteger(rows, 'lastClear', 1, lines),
    spin: readOneOf<Clear['spin']>(spin, 'lastClear', [null, 'mini', 'full']),
  });
}

export function readPlay(sim: Simulation, data: Data, block: Block | null): void {
  if (block) readFalling(sim, data, block);
  readTimers(sim, data);
  sim.holdUsed = readOneOf(data.holdUsed, 'holdUsed', [false, !!sim.hold]);
  // A new game starts with the preview off only where it can be switched.
  sim.previewOn = readOneOf(data.previewOn, 'previewOn', [true, sim.previewOn]);
  sim.previewUsed = readBoolean(data.previewUsed, 'previewUsed');
  const mostRows = (sim.madeCount + 1) * sim.settings.rules.height;
  ensure(sim.lines <= mostRows, 'lines');
  sim.combo = readInteger(data.combo, 'combo', 0, sim.lines);
  sim.previousClear = sim.lines ? readClear(data.lastClear, sim.lines) : null;
}
