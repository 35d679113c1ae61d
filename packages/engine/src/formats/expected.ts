// Compares the settings in a text with those that its reader asked for.

import type { GameSettings } from '../game/settings';
import type { Handling } from '../rules/handling';
import type { RuleOptions, RuleSet } from '../rules/rule-set';
import { refuse } from './errors';

/** The settings that a replay must have. A `seed` or `repeat` of `undefined` allows any. */
export interface Expected extends Omit<GameSettings, 'seed' | 'repeat'> {
  readonly seed: GameSettings['seed'] | undefined;
  readonly repeat: GameSettings['repeat'] | undefined;
}

const LONGEST_QUOTE = 80;

function quote(value: unknown): string {
  return JSON.stringify(value)?.slice(0, LONGEST_QUOTE) ?? 'none';
}

export function compareSetting(name: string, found: unknown, expected: unknown): void {
  if (JSON.stringify(found) === JSON.stringify(expected)) return;
  refuse(
    'unexpected',
    `The replay is of another game: it has ${name} ${quote(found)}, in place of ${quote(expected)}.`,
  );
}

function compareEach(found: object, expected: object): void {
  for (const name of new Set([...Object.keys(expected), ...Object.keys(found)])) {
    compareSetting(
      name.slice(0, LONGEST_QUOTE),
      Reflect.get(found, name),
      Reflect.get(expected, name),
    );
  }
}

/** Call this before the text's rule set is built, which for custom pieces is work too. */
export function compareRules(id: string, options: RuleOptions, expected: RuleSet): void {
  compareSetting('rules', id, expected.id);
  compareEach(options, expected.options);
}

/** The rules and the seed are compared by themselves, and `record` changes nothing in a game. */
function otherSettings({ rules, seed, record, ...others }: Expected): object {
  return others;
}

export function compareSettings(found: GameSettings, expected: Expected): void {
  const { seed, repeat = found.repeat } = expected;
  // `42` and `'42'` are the same seed.
  if (seed !== undefined) compareSetting('seed', `${found.seed}`, `${seed}`);
  compareEach(otherSettings(found), otherSettings({ ...expected, repeat }));
}

/** A reader that names a handling wants it for the whole game. */
export function compareHandlings(found: readonly Handling[], { repeat }: Expected): void {
  if (repeat) for (const handling of found) compareSetting('repeat', handling, repeat);
}
