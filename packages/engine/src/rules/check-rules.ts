// The one check of a whole rule set, however it was made. `checks.ts` has those of what its
// functions give in play.

import { checkFinite, checkInteger, checkOneOf, isRecord, reject } from '../core/options';
import { MAX_RANDOM } from '../core/random';
import { checkLevel, checkPlace, checkSizes, pointsFor } from './checks';
import { resolveHandling } from './handling';
import { ACTIONS, plainLock, type RuleSet } from './rule-set';

/** The types that each member may have. */
const MEMBER_TYPES: Record<keyof RuleSet, readonly string[]> = {
  id: ['string'],
  title: ['string', 'undefined'],
  options: ['object'],
  choices: ['object'],
  labels: ['object', 'undefined'],
  withOptions: ['function'],
  width: ['number'],
  height: ['number'],
  pieces: ['object'],
  randomizer: ['string', 'function'],
  randomColors: ['number', 'undefined'],
  preview: ['number'],
  ghost: ['boolean'],
  actions: ['object'],
  onlyDirection: ['string', 'undefined'],
  enter: ['function'],
  fallsOnEntry: ['boolean', 'undefined'],
  turn: ['function'],
  halfTurn: ['function', 'undefined'],
  lock: ['string', 'number'],
  lockOut: ['string'],
  topOut: ['string', 'undefined'],
  clearDelay: ['function', 'undefined'],
  entryDelay: ['function', 'undefined'],
  levelName: ['string'],
  startLevel: ['number'],
  fallTime: ['function'],
  levelAfterLock: ['function'],
  levelAfterSpeedUp: ['function', 'undefined'],
  dropPoints: ['object'],
  score: ['function'],
  spin: ['function', 'undefined'],
  feats: ['function', 'undefined'],
  attack: ['function', 'undefined'],
  repeat: ['object', 'undefined'],
  gravity: ['boolean', 'undefined'],
  keys: ['object', 'undefined'],
  showsLevel: ['boolean', 'undefined'],
  showsDealt: ['boolean', 'undefined'],
};

function checkMembers(rules: RuleSet): void {
  const known = Object.keys(MEMBER_TYPES);
  for (const name of Object.keys(rules)) checkOneOf('each member of a rule set', name, known);
  for (const [name, types] of Object.entries(MEMBER_TYPES)) {
    const value = rules[name as keyof RuleSet];
    if (value === null || !types.includes(typeof value)) {
      reject(
        name,
        value,
        `of the type ${types.filter((type) => type !== 'undefined').join(' or ')}`,
      );
    }
  }
}

export function checkLists(member: string, lists: object): void {
  for (const [name, list] of Object.entries(lists)) {
    if (list !== undefined && !Array.isArray(list)) reject(`${member}.${name}`, list, 'a list');
  }
}

function checkValues(rules: RuleSet): void {
  const { randomizer, lock, randomColors, onlyDirection, actions, dropPoints } = rules;
  checkSizes(rules);
  if (typeof randomizer === 'string') checkOneOf('randomizer', randomizer, ['uniform', 'bag']);
  if (randomColors !== undefined) checkInteger('randomColors', randomColors, 0, MAX_RANDOM);
  if (!Array.isArray(actions)) reject('actions', actions, 'a list of actions');
  for (const action of actions) checkOneOf('each of actions', action, ACTIONS);
  if (onlyDirection !== undefined) checkOneOf('onlyDirection', onlyDirection, ['cw', 'ccw']);
  if (typeof lock === 'number') checkInteger('lock', lock, 1, 10_000);
  else checkOneOf('lock', lock, ['contact', 'blocked']);
  checkOneOf('lockOut', rules.lockOut, ['any', 'all']);
  checkOneOf('topOut', rules.topOut ?? 'end', ['end', 'clear']);
  checkOneOf('levelName', rules.levelName, ['level', 'speed']);
  checkFinite('dropPoints.soft', dropPoints.soft);
  checkFinite('dropPoints.hard', dropPoints.hard);
  resolveHandling(rules.repeat);
  checkLists('choices', rules.choices);
  checkLists('keys', rules.keys ?? {});
  for (const [name, label] of Object.entries(rules.labels ?? {})) {
    if (typeof label !== 'string') reject(`labels.${name}`, label, 'a string');
  }
}

function checkPieces({ pieces, width }: RuleSet): void {
  if (!Array.isArray(pieces) || !pieces.length || !pieces.every((piece) => piece?.shapes?.[0])) {
    reject('pieces', pieces, 'a list of pieces, such as drawPieces({ name: rows })');
  }
  for (const { name, shapes } of pieces) {
    const needed = shapes[0].width;
    if (needed > width) reject('width', width, `at least ${needed} for the piece ${name}`);
  }
}

/** Calls the functions that any game soon will, so that a mistake in them shows at once. */
function tryFunctions(rules: RuleSet): void {
  checkLevel(rules, 'startLevel', rules.startLevel);
  for (const piece of rules.pieces) checkPlace('enter', piece, rules.enter(piece, rules.width), 0);
  pointsFor(rules, plainLock(rules, 0, rules.startLevel));
}

const checked = /* @__PURE__ */ new WeakSet<RuleSet>();

/** Throws an error that names the member at fault. `option` names a value that is no rule set. */
export function checkRules(rules: RuleSet, option = 'rules'): RuleSet {
  if (checked.has(rules)) return rules;
  if (!isRecord(rules)) reject(option, rules, 'a rule set, such as classicRules()');
  checkMembers(rules);
  checkValues(rules);
  checkPieces(rules);
  tryFunctions(rules);
  checked.add(rules);
  return rules;
}
