import type { Cell } from '../core/cells';
import { deepFreeze, freeze } from '../core/freeze';

/** A piece facing one way. Cells count from the top left corner of its box. */
export interface Shape {
  readonly cells: readonly Cell[];
  /** The cells that it can turn on: none, one or two. */
  readonly axes: readonly Cell[];
  /** How many columns the cells reach from the corner of the box. */
  readonly width: number;
  /** How many rows the cells reach from the corner of the box. */
  readonly height: number;
}

/** A kind of piece. */
export interface Piece {
  readonly name: string;
  /** Its shape as it enters, and after one, two and three clockwise turns. */
  readonly shapes: readonly Shape[];
}

/** Where a piece is: the corner of its box, and the index of its shape. */
export interface Position extends Cell {
  readonly rotation: number;
}

/** The way of a turn, as seen on screen. */
export type Direction = 'cw' | 'ccw';

export function shapeOf(piece: Piece, rotation: number): Shape {
  return piece.shapes[rotation] as Shape;
}

export function rotationAfter(rotation: number, direction: Direction): number {
  return (rotation + (direction === 'cw' ? 1 : 3)) % 4;
}

function makeShape(cells: readonly Cell[], axes: readonly Cell[]): Shape {
  const width = Math.max(...cells.map((cell) => cell.x)) + 1;
  const height = Math.max(...cells.map((cell) => cell.y)) + 1;
  return { cells, axes, width, height };
}

/** Reads a picture: `#` is a cell, `o` a cell that is an axis. */
export function parseShape(rows: readonly string[]): Shape {
  const find = (marks: string): Cell[] =>
    rows.flatMap((row, y) => [...row].flatMap((mark, x) => (marks.includes(mark) ? { x, y } : [])));
  return makeShape(find('#o'), find('o'));
}

/** Moves each cell of a shape. Its axes keep their order. */
function mapShape(shape: Shape, move: (cell: Cell) => Cell): Shape {
  // Freezing each cell here is several times quicker than leaving it to `deepFreeze`.
  const moveAll = (cells: readonly Cell[]): Cell[] => cells.map((cell) => freeze(move(cell)));
  return makeShape(moveAll(shape.cells), moveAll(shape.axes));
}

export function makePiece(name: string, first: Shape, turn: (shape: Shape) => Shape): Piece {
  const second = turn(first);
  const third = turn(second);
  return deepFreeze({ name, shapes: [first, second, third, turn(third)] });
}

/** A piece that turns on the centre of its square picture. */
export function makeBoxPiece(name: string, rows: readonly string[]): Piece {
  return makePiece(name, parseShape(rows), (shape) =>
    mapShape(shape, ({ x, y }) => ({ x: rows.length - 1 - y, y: x })),
  );
}

/** A piece whose box hugs its cells. Without an axis, turning leaves it as it is. */
export function makeAxisPiece(name: string, drawn: Shape): Piece {
  const left = Math.min(...drawn.cells.map((cell) => cell.x));
  const top = Math.min(...drawn.cells.map((cell) => cell.y));
  const first = mapShape(drawn, ({ x, y }) => ({ x: x - left, y: y - top }));
  return makePiece(name, first, (shape) =>
    shape.axes.length ? mapShape(shape, ({ x, y }) => ({ x: shape.height - 1 - y, y: x })) : shape,
  );
}
