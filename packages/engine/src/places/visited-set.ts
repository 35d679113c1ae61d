/** A set of (row, rotation, column), as one mask of columns for each row and rotation. */
export class VisitedSet {
  private readonly masks: number[];

  constructor(rows: number) {
    this.masks = Array<number>(4 * rows).fill(0);
  }

  /** Returns whether the entry is new. A row out of range never is. */
  add(row: number, rotation: number, column: number): boolean {
    const index = 4 * row + rotation;
    if (index >= this.masks.length || ((this.masks[index] as number) >> column) & 1) return false;
    this.masks[index] = (this.masks[index] as number) | (1 << column);
    return true;
  }

  clear(): void {
    this.masks.fill(0);
  }
}
