/** One piece that was dealt: in the preview, in hold, or as cells of the stack. */
export interface Block {
  /**
   * Counts the pieces from 1. Cells with the same id belong together. The starting board has 0,
   * and garbage less than 0.
   */
  readonly id: number;
  /** The name of its kind of piece. Garbage has none, and nor has a starting cell drawn without. */
  readonly name: string;
  /** A colour number from 1; 0 for garbage, and for a `#` of the starting board. */
  readonly color: number;
}

/** A row of the board, from the left. `null` is an empty cell. */
export type Row = readonly (Block | null)[];

/** The locked cells. */
export interface StackRows {
  /** The visible rows, from the top. */
  readonly board: readonly Row[];
  /** The rows above the top, from the highest, as far up as cells have locked there. */
  readonly hiddenRows: readonly Row[];
}

/** The row at `y`, or `undefined` above the hidden rows and below the floor. */
export function rowAt({ board, hiddenRows }: StackRows, y: number): Row | undefined {
  if (y >= 0) return board[y];
  return y >= -hiddenRows.length ? hiddenRows[y + hiddenRows.length] : undefined;
}

/** Bit `x` is set for each filled cell. */
export function maskOfRow(row: Row): number {
  let mask = 0;
  for (let x = 0; x < row.length; x++) if (row[x]) mask |= 1 << x;
  return mask;
}
