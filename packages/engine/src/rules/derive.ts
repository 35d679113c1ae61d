import { checkInteger, checkOneOf, isRecord, reject } from '../core/options';
import { checkPlace, checkRules, checkSizes, pointsFor } from './checks';
import { plainLock, type RuleSet } from './rule-set';

/** What a derived rule set changes. Its own `id` keeps its scores and replays apart. */
export type RuleChanges = Pick<RuleSet, 'id'> & Partial<Omit<RuleSet, 'options' | 'withOptions'>>;

/** The random numbers have 32 bits. */
const MAX_COLORS = 2 ** 32;

/** The types that each member may have. `undefined` takes an optional one away. */
const MEMBER_TYPES: Record<keyof RuleChanges, readonly string[]> = {
  id: ['string'],
  choices: ['object'],
  width: ['number'],
  height: ['number'],
  pieces: ['object'],
  randomizer: ['string'],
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
  keys: ['object', 'undefined'],
  showsDealt: ['boolean', 'undefined'],
};

function checkTypes(changes: RuleChanges): void {
  for (const [name, value] of Object.entries(changes)) {
    checkOneOf('each name in the changes of deriveRules', name, Object.keys(MEMBER_TYPES));
    const types = MEMBER_TYPES[name as keyof RuleChanges];
    if (value === null || !types.includes(typeof value)) {
      reject(name, value, `of the type ${types.join(' or ')}`);
    }
  }
}

function checkLists(member: string, lists: object): void {
  for (const [name, list] of Object.entries(lists)) {
    if (list !== undefined && !Array.isArray(list)) reject(`${member}.${name}`, list, 'a list');
  }
}

function checkValues(rules: RuleSet): void {
  const { lock, randomColors, onlyDirection } = rules;
  checkSizes(rules);
  checkOneOf('randomizer', rules.randomizer, ['uniform', 'bag']);
  checkOneOf('lockOut', rules.lockOut, ['any', 'all']);
  checkOneOf('levelName', rules.levelName, ['level', 'speed']);
  if (typeof lock === 'number') checkInteger('lock', lock, 1, 10_000);
  else checkOneOf('lock', lock, ['contact', 'blocked']);
  if (randomColors !== undefined) checkInteger('randomColors', randomColors, 0, MAX_COLORS);
  if (onlyDirection !== undefined) checkOneOf('onlyDirection', onlyDirection, ['cw', 'ccw']);
  checkLists('choices', rules.choices);
  checkLists('keys', rules.keys ?? {});
}

function checkPieces({ pieces, width }: RuleSet): void {
  if (!Array.isArray(pieces) || !pieces.length || !pieces.every((piece) => piece?.shapes?.[0])) {
    reject('pieces', pieces, 'a list of pieces, such as classicRules({ pieces }).pieces');
  }
  for (const { name, shapes } of pieces) {
    const needed = shapes[0].width;
    if (needed > width) reject('width', width, `at least ${needed} for the piece ${name}`);
  }
}

/** Calls `enter` and `score` as any game soon will, so that a mistake in them shows at once. */
function tryFunctions(rules: RuleSet): void {
  for (const piece of rules.pieces) checkPlace('enter', piece, rules.enter(piece, rules.width), 0);
  pointsFor(rules, plainLock(0, rules.startLevel));
}

/** A rule set like `base`, but for `changes`. They last when the player picks other options. */
export function deriveRules(base: RuleSet, changes: RuleChanges): RuleSet {
  if (!isRecord(base) || !base.turn) reject('base', base, 'a rule set, such as classicRules()');
  const id = changes?.id;
  if (!id || id === base.id) reject('id', id, `a name other than "${base.id}"`);
  checkTypes(changes);
  const rules: RuleSet = {
    ...base,
    ...changes,
    withOptions: (options) => deriveRules(base.withOptions(options), changes),
  };
  checkValues(rules);
  checkPieces(rules);
  checkRules(rules);
  tryFunctions(rules);
  return rules;
}
