import type { Cell } from '../core/cells';
import { oncePer } from '../core/once-per';
import type { Piece, Shape } from '../pieces/piece';
import type { RuleSet } from '../rules/rule-set';

/** A piece's outline as column masks. Rotations that look alike share one. */
export interface Form {
  readonly index: number;
  readonly width: number;
  readonly height: number;
  /** For each column, its cells with the form's lowest row as bit 0. */
  readonly masks: readonly number[];
  /** For each column, the row of its lowest cell. */
  readonly undersides: readonly number[];
}

/** One rotation of a piece: its cells, and where its form lies in its box. */
export interface Facing {
  readonly cells: readonly Cell[];
  readonly form: Form;
  readonly left: number;
  readonly bottom: number;
}

/** A kind of piece, prepared for searching. */
export interface PreparedPiece {
  readonly piece: Piece;
  readonly facings: readonly Facing[];
  readonly forms: readonly Form[];
  /** Its longest side. */
  readonly size: number;
}

/** A form on the board: its left column, and how many rows its lowest cell is above the floor. */
export interface Spot {
  readonly form: Form;
  readonly x: number;
  readonly row: number;
}

/** Adds the shape's form to `forms`, unless it is there already. */
function toFacing(shape: Shape, forms: Form[]): Facing {
  // A copy, because frozen arrays are slow to read.
  const cells = Array.from(shape.cells, ({ x, y }) => ({ x, y }));
  const left = Math.min(...cells.map((cell) => cell.x));
  const bottom = Math.max(...cells.map((cell) => cell.y));
  const width = Math.max(...cells.map((cell) => cell.x)) - left + 1;
  const height = bottom - Math.min(...cells.map((cell) => cell.y)) + 1;
  const masks = Array<number>(width).fill(0);
  for (const { x, y } of cells) masks[x - left] = (masks[x - left] as number) | (1 << (bottom - y));

  let form = forms.find((known) => String(known.masks) === String(masks));
  if (!form) {
    const undersides = masks.map((mask) => 31 - Math.clz32(mask & -mask));
    form = { index: forms.length, width, height, masks, undersides };
    forms.push(form);
  }
  return { cells, form, left, bottom };
}

export const preparePiece: (piece: Piece) => PreparedPiece = /* @__PURE__ */ oncePer((piece) => {
  const forms: Form[] = [];
  const facings = Array.from(piece.shapes, (shape) => toFacing(shape, forms));
  const size = Math.max(...forms.flatMap((form) => [form.width, form.height]));
  return { piece, facings, forms, size };
});

const TETROMINO_CELLS = 4;

export function hasLargePieces({ pieces }: RuleSet): boolean {
  return pieces.some(({ shapes }) => shapes.some(({ cells }) => cells.length > TETROMINO_CELLS));
}

export function prepareNamed({ pieces }: RuleSet, name: string): PreparedPiece {
  return preparePiece(pieces.find((piece) => piece.name === name) as Piece);
}
