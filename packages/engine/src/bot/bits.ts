/** The rows that one column mask holds. Bit 0 is the lowest. */
export const MASK_ROWS = 30;

export const FULL_COLUMN = 0x3fffffff;

export function countBits(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** The number of rows up to and including the highest filled one. */
export function heightOf(column: number): number {
  return 32 - Math.clz32(column);
}

/** The empty cells below a column's top. */
export function holesOf(column: number): number {
  return ((1 << heightOf(column)) - 1) ^ column;
}

/** Moves a mask up by `rows`, or down if negative. What leaves the column is lost. */
export function raise(mask: number, rows: number): number {
  if (rows >= 0) return rows < MASK_ROWS ? (mask << rows) & FULL_COLUMN : 0;
  return rows > -MASK_ROWS ? (mask >> -rows) & FULL_COLUMN : 0;
}

/** Takes the rows in `fullRows` out of a column, and lets those above them fall. */
export function withoutRows(column: number, fullRows: number): number {
  let rest = column;
  for (let rows = fullRows; rows; ) {
    const below = (1 << (heightOf(rows) - 1)) - 1;
    rest = (rest & below) | ((rest >> 1) & ~below);
    rows &= below;
  }
  return rest;
}

/** One bit that stands for a difference in height between two neighbours. */
export function stepBit(step: number): number {
  return 1 << (step + 2);
}

/** The bits of the steps from −2 to 2. */
export const COUNTED_STEPS = 0b11111;
