import type { Cell, IsSolid } from '../core/cells';
import { freeze } from '../core/freeze';
import type { RuleSet } from '../rules/rule-set';
import type { Block, GameState, Row } from './state';

/** A frozen row, and the same row with bit `x` set for each filled cell: far quicker to read. */
export interface Layer {
  readonly row: Row;
  readonly mask: number;
}

/** The locked cells. A lock makes a new stack; none is ever changed. */
export interface Stack extends Pick<GameState, 'board' | 'hiddenRows'> {
  /** From the floor up. Everything above them is empty. */
  readonly layers: readonly Layer[];
  /** The `y` of the highest layer, or of the floor. */
  readonly top: number;
  readonly empty: Layer;
  readonly isSolid: IsSolid;
}

export const STARTING_BLOCK: Block = /* @__PURE__ */ freeze({ id: 0, name: '', color: 0 });

export const NONE: readonly never[] = /* @__PURE__ */ freeze([]);

export function makeLayer(row: Row): Layer {
  const mask = row.reduce((bits, block, x) => (block ? bits | (1 << x) : bits), 0);
  return { row: freeze(row), mask };
}

export function parseLayer(text: string): Layer {
  return makeLayer([...text].map((mark) => (mark === '#' ? STARTING_BLOCK : null)));
}

export function createStack(
  { width, height }: RuleSet,
  layers: readonly Layer[],
  empty: Layer = parseLayer('.'.repeat(width)),
): Stack {
  const top = height - layers.length;
  const rows = layers.map((layer) => layer.row);
  while (rows.length < height) rows.push(empty.row);
  rows.reverse();
  return {
    layers,
    top,
    empty,
    board: freeze(rows.slice(-height)),
    hiddenRows: top < 0 ? freeze(rows.slice(0, -top)) : NONE,
    isSolid: (x, y) =>
      x < 0 ||
      x >= width ||
      y >= height ||
      (y >= top && ((layers[height - 1 - y] as Layer).mask & (1 << x)) > 0),
  };
}

/** The layers of the stack with `block` written into board cells. */
export function addBlock(stack: Stack, block: Block, cells: readonly Cell[]): Layer[] {
  const layers = [...stack.layers];
  const floor = stack.board.length - 1;
  for (const { x, y } of cells) {
    const layer = layers[floor - y] ?? stack.empty;
    const row = [...layer.row];
    row[x] = block;
    layers[floor - y] = { row, mask: layer.mask | (1 << x) };
  }
  for (const { y } of cells) freeze(layers[floor - y]?.row);
  return layers;
}
