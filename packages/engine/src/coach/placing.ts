// What a move does that anyone can see on the board, and which difference between two moves is plainest.
import type { Cell, IsSolid } from '../core/cells';
import { entry, solidsOfState } from '../places/moves';
import { prepareNamed } from '../places/prepared-piece';
import { topOf } from '../places/routes';
import { isLockOut, range } from '../rules/rule-set';
import type { Choice } from './choices';
import type { Placing, Reason } from './findings';
import type { Turn } from './turns';

/** In rows. A single row that lacks one cell has an ordinary gap, and no well. */
const SHALLOWEST_WELL = 2;
/** In rows. Nearly any two choices differ in height by one, so that is no reason. */
const HEIGHT_MARGIN = 2;

function hasCell(cells: readonly Cell[], x: number, y: number): boolean {
  return cells.some((cell) => cell.x === x && cell.y === y);
}

/** What is solid once the full rows have gone, and those above have fallen. */
function withoutRows(isSolid: IsSolid, fullRows: readonly number[]): IsSolid {
  const rowBefore = (y: number): number =>
    fullRows.reduceRight((from, full) => (from <= full ? from - 1 : from), y);
  return (x, y) => isSolid(x, rowBefore(y));
}

/** The cells that were open to the sky, and now have a cell above them that stays. */
function coveredBy(
  cells: readonly Cell[],
  wasSolid: IsSolid,
  fullRows: readonly number[],
  top: number,
): Cell[] {
  const covered: Cell[] = [];
  for (const x of new Set(cells.map((cell) => cell.x))) {
    let hasRoof = false;
    for (let y = top; !wasSolid(x, y); y++) {
      if (hasCell(cells, x, y)) hasRoof ||= !fullRows.includes(y);
      else if (hasRoof) covered.push({ x, y });
    }
  }
  return covered;
}

export function placingOf(
  { state, settings: { rules } }: Turn,
  { block, cells, usesHold }: Pick<Choice, 'block' | 'cells' | 'usesHold'>,
): Placing {
  const wasSolid = solidsOfState(state, rules);
  const isSolid: IsSolid = (x, y) => wasSolid(x, y) || hasCell(cells, x, y);
  const ys = cells.map(({ y }) => y);
  const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
  const isOut = isLockOut(rules, top, bottom - top + 1);
  const stackTop = Math.min(top, topOf(state));
  const columns = range(0, rules.width - 1);
  const used = range(stackTop, rules.height - 1).filter((y) => columns.some((x) => isSolid(x, y)));
  const rows = isOut ? [] : used.filter((y) => columns.every((x) => isSolid(x, y)));
  const topAfter = used.find((y) => !rows.includes(y)) ?? rules.height;

  // Garbage rises only after a lock that clears nothing.
  const after: IsSolid = rows.length
    ? withoutRows(isSolid, rows)
    : (x, y) => isSolid(x, y + state.rising);
  const next = state.next[usesHold && !state.hold ? 1 : 0];
  const hasRoom = !next || !!entry({ rules, kind: prepareNamed(rules, next.name), isSolid: after });
  return {
    block,
    cells,
    rows,
    covered: coveredBy(cells, wasSolid, rows, stackTop),
    height: rules.height - topAfter - rows.filter((y) => y > topAfter).length,
    topsOut: isOut || !hasRoom,
  };
}

/** The well that `played` covers and `better` does not, if there is one. */
function blockedWell({ state }: Turn, played: Placing, better: Placing): Reason | undefined {
  const lacksOneCell = (y: number): boolean => state.board[y]?.filter((cell) => !cell).length === 1;
  const ready = played.covered.filter(({ y }) => lacksOneCell(y));
  for (const { x } of ready) {
    const rows = ready.filter((cell) => cell.x === x).map(({ y }) => y);
    const isKept = !better.covered.some((cell) => cell.x === x);
    if (rows.length >= SHALLOWEST_WELL && isKept) return { type: 'well', x, rows };
  }
  return undefined;
}

/** `undefined` if the two differ in nothing that a beginner could be shown. */
export function reasonFor(turn: Turn, played: Placing, better: Placing): Reason | undefined {
  if (better.topsOut) return undefined;
  if (played.topsOut) return { type: 'height' };
  const well = blockedWell(turn, played, better);
  if (well) return well;
  const rows = better.rows.length - played.rows.length;
  const holes = played.covered.length - better.covered.length;
  // Where both moves cover cells, a cleared row sets them apart more plainly.
  if (rows > 0 && (rows > holes || better.covered.length)) return { type: 'clear' };
  if (holes > 0) return { type: 'hole' };
  // A beginner would not see why a lower stack is worth more holes.
  const isLower = !holes && played.height - better.height >= HEIGHT_MARGIN;
  return isLower ? { type: 'height' } : undefined;
}
