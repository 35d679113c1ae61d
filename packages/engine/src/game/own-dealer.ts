// Asks a rule set's own dealer for a piece, and checks its answer.
import { checkInteger, checkOneOf, reject, withDefaults } from '../core/options';
import { MAX_RANDOM, randomBelow } from '../core/random';
import type { Deal, Dealer } from '../rules/rule-set';
import type { Simulation } from './simulation';
import { searchWork, WORK } from './work';

/** In characters of JSON. */
export const MAX_MEMORY = 10_000;

/** Throws unless `value` comes back from JSON as it is. `outer` are the lists and objects around it. */
function checkJson(value: unknown, path: string, outer: readonly unknown[]): void {
  if (value === null || Number.isFinite(value) || ['string', 'boolean'].includes(typeof value))
    return;
  const isPlain =
    typeof value === 'object' &&
    [Array.prototype, Object.prototype, null].includes(Object.getPrototypeOf(value));
  if (!isPlain || outer.includes(value)) {
    const allowed = 'plain JSON, with no Set, Map, class, function, undefined or circle in it';
    reject(`the memory${path} from randomizer`, value, allowed);
  }
  const items = Array.isArray(value) ? value.entries() : Object.entries(value as object);
  for (const [key, item] of items) checkJson(item, `${path}[${key}]`, [...outer, value]);
}

function writeMemory(memory: unknown): string | undefined {
  if (memory === undefined) return undefined;
  checkJson(memory, '', []);
  const json = JSON.stringify(memory);
  if (json.length > MAX_MEMORY)
    reject('the memory from randomizer', memory, `at most ${MAX_MEMORY} characters of JSON`);
  return json;
}

/** The name of the piece that is number `drawn`, from 0, after those of the `queue`. */
export function askDealer(sim: Simulation, dealer: Dealer, drawn: number): string {
  const { rules } = sim.settings;
  const { board, hiddenRows } = sim.stack;
  // Each deal has a stream of its own, so no count of draws has to be saved.
  const key = randomBelow(MAX_RANDOM, sim.randomKey, drawn);
  let draws = 0;
  const random = (limit: number): number => {
    checkInteger('the limit that randomizer gives to random', limit, 1, MAX_RANDOM);
    return randomBelow(limit, key, draws++);
  };
  const searchedBefore = searchWork.total;
  const memory: unknown = sim.memory && JSON.parse(sim.memory);
  const answer = dealer({ board, hiddenRows, memory, random, rules });

  const owner = 'the result of randomizer';
  const deal = withDefaults<Deal>(owner, answer, { name: answer?.name, memory: undefined });
  const names = rules.pieces.map((piece) => piece.name);
  checkOneOf('the name from randomizer', deal.name, names);
  sim.memory = writeMemory(deal.memory);
  sim.work +=
    (sim.madeCount < sim.keyCount ? WORK.deal : WORK.dealWithNoKey) +
    draws * WORK.dealPerDraw +
    (sim.memory?.length ?? 0) * WORK.dealPerCharacter +
    (searchWork.total - searchedBefore);
  return deal.name;
}
