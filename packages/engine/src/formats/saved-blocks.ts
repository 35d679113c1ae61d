// The part of a save that tells where each piece is: on the board, falling, held or still to come.

import { freeze } from '../core/freeze';
import { MAX_MEMORY } from '../game/own-dealer';
import { dealtCount, type Simulation } from '../game/simulation';
import { createStack, makeLayer, STARTING_BLOCK } from '../game/stack';
import { cellOfMark } from '../game/starting-board';
import type { Block, Row } from '../pieces/block';
import type { Piece } from '../pieces/piece';
import type { Data } from './envelope';
import { ensure } from './errors';
import { readInteger, readList } from './fields';
import { EMPTY_CELL } from './write-save';

const STARTING_CELL = 0;
const MAX_COUNT = 2 ** 40;

/** The seed, these counts and a dealer's memory are the whole random state. */
function readDealer(sim: Simulation, data: Data): void {
  const { rules, queue, limit } = sim.settings;
  const kinds = rules.pieces.length;
  const dealt = readList(data.dealt, 'dealt', kinds);
  sim.dealt = freeze(dealt.map((count) => readInteger(count, 'dealt', 0, MAX_COUNT)));
  const most = limit?.pieces ?? Infinity;
  sim.madeCount = Math.min(readInteger(dealtCount(sim), 'dealt', 1, most) + rules.preview, most);

  const drawn = rules.randomizer === 'bag' ? Math.max(0, sim.madeCount - queue.length) : 0;
  const bag = readList(data.bag, 'bag', (kinds - (drawn % kinds)) % kinds);
  sim.bag = bag.map((kind) => readInteger(kind, 'bag', 0, kinds - 1));
  ensure(new Set(bag).size === bag.length, 'bag');

  const { memory } = data;
  if (memory === undefined) return;
  ensure(typeof rules.randomizer === 'function', 'memory');
  ensure(typeof memory === 'string' && memory.length <= MAX_MEMORY, 'memory');
  sim.memory = JSON.stringify(JSON.parse(memory));
}

function sizeOf(piece: Piece): number {
  return Math.max(...piece.shapes.map((shape) => shape.cells.length));
}

/** A block, and how many of its cells have no place yet. */
interface Entry {
  readonly block: Block;
  readonly size: number;
  unplaced: number;
}

function readEntries(sim: Simulation, blocks: unknown): Map<unknown, Entry> {
  const { pieces, randomColors } = sim.settings.rules;
  const entries = new Map<unknown, Entry>();
  for (const item of readList(blocks, 'blocks', 0, sim.madeCount)) {
    const fields = readList(item, 'blocks', 3);
    const id = readInteger(fields[0], 'blocks', 1, sim.madeCount);
    const kind = readInteger(fields[1], 'blocks', 0, pieces.length - 1);
    const color = readInteger(fields[2], 'blocks', 1, randomColors || pieces.length);
    const piece = pieces[kind] as Piece;
    // Rules may list a piece twice, to deal it more often, and each copy has its own colour.
    ensure(!entries.has(id) && (randomColors || pieces[color - 1]?.name === piece.name), 'blocks');
    const size = sizeOf(piece);
    const block = freeze({ id, name: piece.name, color });
    entries.set(id, { block, size, unplaced: size });
  }
  return entries;
}

/** Fills in the stack, hold, previews and random state, and returns the falling block. */
export function readBlocks(sim: Simulation, data: Data): Block | null {
  const { rules } = sim.settings;
  readDealer(sim, data);
  const entries = readEntries(sim, data.blocks);

  const place = (id: unknown, name: string, cells?: number): Block => {
    const entry = entries.get(id);
    ensure(entry, name);
    entry.unplaced -= cells ?? entry.size;
    ensure(entry.unplaced >= 0, name);
    return entry.block;
  };

  const isClearing = Array.isArray(data.delay) && data.delay.length > 1;

  const readCell = (cell: unknown): Block | null => {
    if (cell === EMPTY_CELL) return null;
    if (cell === STARTING_CELL) return STARTING_BLOCK;
    return (typeof cell === 'string' && cellOfMark(cell, rules)) || place(cell, 'stack', 1);
  };

  const readRow = (value: unknown): Row => {
    const row = readList(value, 'stack', rules.width).map(readCell);
    // A lock removes the full rows, unless it ends the game or they are on show in a delay.
    const mayBeFull =
      sim.status === 'over' || isClearing || row.every((block) => block?.id === STARTING_CELL);
    ensure(mayBeFull || row.includes(null), 'stack');
    return row;
  };

  // One piece can stick out above the top, and the last one can lie on that.
  const mostRows = rules.height + 2 * Math.max(...rules.pieces.map(sizeOf));
  const rows = readList(data.stack, 'stack', 0, mostRows);
  sim.stack = createStack(rules, rows.map(readRow).map(makeLayer).reverse());
  const firstId = dealtCount(sim) + 1;
  const next = readList(data.next, 'next', sim.madeCount - dealtCount(sim));
  sim.next = freeze(next.map((id) => place(id, 'next')));
  ensure(
    sim.next.every(({ id }, index) => id === firstId + index),
    'next',
  );
  ensure(data.hold === null || rules.actions.includes('hold'), 'hold');
  sim.hold = data.hold === null ? null : place(data.hold, 'hold');
  ensure(
    (data.falling === null) === (sim.status === 'over' || data.delay !== undefined),
    'falling',
  );
  return data.falling === null ? null : place(data.falling, 'falling');
}
