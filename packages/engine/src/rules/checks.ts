// Hosts write rule sets, and one wrong number would spoil a game's score, its clock and its saves.
// These checks turn that into an error which names the member.
import type { Cell, IsSolid } from '../core/cells';
import { checkFinite, checkInteger, checkOneOf, reject } from '../core/options';
import type { Piece } from '../pieces/piece';
import { ACTIONS, type LockFacts, type RuleSet, type Spin, type Turn } from './rule-set';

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

export function checkPlace(member: string, piece: Piece, place: Cell, rotation: number): void {
  if (!Number.isInteger(place?.x) || !Number.isInteger(place.y) || !piece.shapes[rotation]) {
    reject(`the result of ${member}`, place, 'a position in whole numbers');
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

/** Checks what can be known before a game starts. The rest is checked as the game asks for it. */
export function checkRules(rules: RuleSet): void {
  const { actions, dropPoints } = rules;
  if (!Array.isArray(actions)) reject('actions', actions, 'a list of actions');
  for (const action of actions) checkOneOf('each of actions', action, ACTIONS);
  checkFinite('dropPoints.soft', dropPoints?.soft);
  checkFinite('dropPoints.hard', dropPoints.hard);
  checkLevel(rules, 'startLevel', rules.startLevel);
}
