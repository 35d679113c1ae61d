// Hosts write rule sets, and one wrong number would spoil a game's score, its clock and its saves.
// These checks turn that into an error which names the member.
import type { Cell, IsSolid } from '../core/cells';
import { checkFinite, checkInteger, checkOneOf, reject } from '../core/options';
import type { Piece } from '../pieces/piece';
import type { LockFacts, RuleSet, Spin, Turn, TurnAxis } from './rule-set';

export function checkSizes(sizes: Pick<RuleSet, 'width' | 'height' | 'preview'>): void {
  // A row of the board is one 32-bit mask.
  checkInteger('width', sizes.width, 4, 30);
  checkInteger('height', sizes.height, 4, 100);
  checkInteger('preview', sizes.preview, 0, 6);
}

/** Whether the rules give a speed for `level`. `Infinity` is one: the piece never falls. */
export function hasFallTime(rules: RuleSet, level: number): boolean {
  const ms = rules.fallTime(level);
  return typeof ms === 'number' && !Number.isNaN(ms);
}

/** `source` names the member that gave the level. */
export function checkLevel(rules: RuleSet, source: string, level: number): void {
  checkFinite(source, level);
  if (!hasFallTime(rules, level)) {
    reject(`fallTime(${level})`, rules.fallTime(level), 'a number of ms');
  }
}

/** No row or column of a piece or an axis is further from the board's corner than this. */
export const MAX_COORDINATE = 1000;

export const AXIS_CHOICES: readonly TurnAxis['choice'][] = ['only', 'lower', 'left', 'right'];

function isCoordinate(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) <= MAX_COORDINATE;
}

export function checkPlace(member: string, piece: Piece, place: Cell, rotation: number): void {
  const hasShape = Number.isInteger(rotation) && piece.shapes[rotation];
  if (!isCoordinate(place?.x) || !isCoordinate(place.y) || !hasShape) {
    reject(
      `the result of ${member}`,
      place,
      `a position in whole numbers, ${MAX_COORDINATE} at most`,
    );
  }
}

/** A turn may leave out `retries` and `axis`. */
export function checkTurn(member: string, piece: Piece, turn: Turn): void {
  const { rotation, retries, axis } = turn;
  checkPlace(member, piece, turn, rotation);
  if (retries && !(isCoordinate(retries) && retries > 0)) {
    reject(`the result of ${member}`, turn, `a turn with 0 to ${MAX_COORDINATE} whole retries`);
  }
  if (
    axis &&
    !(isCoordinate(axis.x) && isCoordinate(axis.y) && AXIS_CHOICES.includes(axis.choice))
  ) {
    reject(`the result of ${member}`, turn, 'a turn whose axis is null, or a cell with a choice');
  }
}

export function pointsFor(rules: RuleSet, lock: LockFacts): number {
  const points = rules.score(lock);
  checkFinite('the result of score', points);
  return points;
}

export function spinOf(rules: RuleSet, piece: Piece, turn: Turn, isSolid: IsSolid): Spin | null {
  const spin = rules.spin?.(piece, turn, isSolid);
  return spin ? checkOneOf<Spin>('the result of spin', spin, ['mini', 'full']) : null;
}
