// Turns that show a piece's next picture, and may try it in other places until it fits.
import { fits, type IsSolid } from '../core/cells';
import { checkOneOf, isRecord, reject } from '../core/options';
import { type Direction, type Piece, type Position, rotationAfter, shapeOf } from '../pieces/piece';
import type { RuleSet, Turn } from './rule-set';

/** The places to try, in order, from where the piece is. As tables are published, `up` is up. */
export type Kicks = readonly (readonly [right: number, up: number])[];

/** A turn from one state to another: `0` as the piece enters, then `R`, `2` and `L` clockwise. */
type TurnName = '0R' | 'R2' | '2L' | 'L0' | 'R0' | '2R' | 'L2' | '0L';

/**
 * One list for all turns, or a list for each. A turn that is left out takes the list of the
 * opposite turn with both signs flipped, or else has no kicks.
 */
export type KickTable = Kicks | { readonly [Name in TurnName]?: Kicks };

/** By the rotation that the turn starts from. */
const TURN_NAMES: Readonly<Record<Direction, readonly TurnName[]>> = {
  cw: ['0R', 'R2', '2L', 'L0'],
  ccw: ['0L', 'R0', '2R', 'L2'],
};

const IN_PLACE: Kicks = [[0, 0]];

const MAX_KICKS = 100;

/** Shows the shape `rotation` at the first of `kicks` that fits. */
export function kick(
  piece: Piece,
  from: Position,
  rotation: number,
  kicks: Kicks,
  isSolid: IsSolid,
): Turn | null {
  const { cells } = shapeOf(piece, rotation);
  let retries = 0;
  for (const [right, up] of kicks) {
    const x = from.x + right;
    const y = from.y - up;
    if (fits(cells, x, y, isSolid)) return { x, y, rotation, retries, axis: null };
    retries++;
  }
  return null;
}

/** A `turn` that shows the next picture in the same box, and is refused if that overlaps anything. */
export const turnByPicture: RuleSet['turn'] = (piece, from, direction, isSolid) =>
  kick(piece, from, rotationAfter(from.rotation, direction), IN_PLACE, isSolid);

function checkKicks(option: string, kicks: unknown): void {
  const isKick = (pair: unknown): boolean =>
    Array.isArray(pair) && pair.length === 2 && pair.every(Number.isInteger);
  if (!Array.isArray(kicks) || !kicks.length || kicks.length > MAX_KICKS || !kicks.every(isKick)) {
    reject(option, kicks, `1 to ${MAX_KICKS} pairs of whole numbers, such as [[0, 0], [-1, 0]]`);
  }
}

/** The kicks of every turn, by its direction and the rotation that it starts from. */
function readTable(option: string, table: KickTable): Record<Direction, readonly Kicks[]> {
  const byName: Readonly<Record<string, unknown>> | null = isRecord(table) ? table : null;
  if (!byName) checkKicks(option, table);
  for (const [name, kicks] of Object.entries(byName ?? {})) {
    checkOneOf(`each name in ${option}`, name, [...TURN_NAMES.cw, ...TURN_NAMES.ccw]);
    checkKicks(`${option}.${name}`, kicks);
  }
  const kicksOf = (name: TurnName): Kicks => {
    const own = (byName ? byName[name] : table) as Kicks | undefined;
    const opposite = byName?.[`${name[1]}${name[0]}`] as Kicks | undefined;
    // A plain minus would give -0, which makes V8 treat every position as a slower float.
    return own ?? opposite?.map(([right, up]) => [0 - right, 0 - up]) ?? IN_PLACE;
  };
  return { cw: TURN_NAMES.cw.map(kicksOf), ccw: TURN_NAMES.ccw.map(kicksOf) };
}

/**
 * Makes a `turn` that shows the next picture at the first of its kicks that fits. `byPiece` has
 * the tables of the pieces that differ, by name.
 */
export function turnWithKicks(
  table: KickTable,
  byPiece: Readonly<Record<string, KickTable>> = {},
): RuleSet['turn'] {
  const common = readTable('kicks', table);
  const own = new Map(
    Object.entries(byPiece).map(([name, each]) => [name, readTable(`the kicks of ${name}`, each)]),
  );
  return (piece, from, direction, isSolid) => {
    const kicks = (own.get(piece.name) ?? common)[direction][from.rotation] as Kicks;
    return kick(piece, from, rotationAfter(from.rotation, direction), kicks, isSolid);
  };
}
