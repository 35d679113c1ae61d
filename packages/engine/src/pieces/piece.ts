import { type Cell, extent } from '../core/cells';
import { deepFreeze } from '../core/freeze';

/** A piece facing one way. Cells count from the top left corner of its box. */
export interface Shape {
  readonly cells: readonly Cell[];
  /** The cells that it can turn on: none, one or two. */
  readonly axes: readonly Cell[];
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

/** Reads a picture: `#` is a cell, `o` a cell that is an axis. */
export function parseShape(rows: readonly string[]): Shape {
  const find = (marks: string): Cell[] =>
    rows.flatMap((row, y) => [...row].flatMap((mark, x) => (marks.includes(mark) ? { x, y } : [])));
  return { cells: find('#o'), axes: find('o') };
}

function mapShape(shape: Shape, move: (cell: Cell) => Cell): Shape {
  return { cells: shape.cells.map(move), axes: shape.axes.map(move) };
}

/** Turns a shape clockwise inside a box `height` rows high. Its axes keep their order. */
export function turnShape(shape: Shape, height: number): Shape {
  return mapShape(shape, ({ x, y }) => ({ x: height - 1 - y, y: x }));
}

export function makePiece(name: string, first: Shape, turn: (shape: Shape) => Shape): Piece {
  const second = turn(first);
  const third = turn(second);
  return deepFreeze({ name, shapes: [first, second, third, turn(third)] });
}

/** A piece whose box hugs its cells. Without an axis, turning leaves it as it is. */
export function makeAxisPiece(name: string, drawn: Shape): Piece {
  const left = Math.min(...drawn.cells.map((cell) => cell.x));
  const top = Math.min(...drawn.cells.map((cell) => cell.y));
  const first = mapShape(drawn, ({ x, y }) => ({ x: x - left, y: y - top }));
  return makePiece(name, first, (shape) =>
    shape.axes.length ? turnShape(shape, extent(shape.cells, 'y')) : shape,
  );
}
