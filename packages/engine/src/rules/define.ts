import { freeze } from '../core/freeze';
import {
  checkFinite,
  checkInteger,
  checkOneOf,
  isRecord,
  reject,
  withDefaults,
} from '../core/options';
import { turnOnAxis } from './axis-turn';
import { checkLists, checkRules } from './check-rules';
import { enterTopCenter } from './entry';
import { MOVES, type RuleSet } from './rule-set';

type OptionValue = string | number | boolean;

/** What is known of a game before any option is chosen. */
export interface RuleHeader<Options> extends Pick<RuleSet, 'id' | 'title' | 'labels'> {
  /** Each option, with its default: a string, a number or a boolean. */
  readonly options?: Options;
  /** The options that a start screen offers. Each can have only the values listed. */
  readonly choices?: { readonly [Name in keyof Options]?: readonly NoInfer<Options[Name]>[] };
}

/** The rest of a rule set. All but `pieces` can be left out. */
export type RuleMembers = Pick<RuleSet, 'pieces'> &
  Partial<Omit<RuleSet, keyof RuleHeader<unknown> | 'withOptions'>>;

/** Gives the rule set for some options. A bad option throws. */
export type RuleBuilder<Options> = (
  options?: {
    readonly [Name in keyof Options]?: Options[Name] | undefined;
  },
) => RuleSet;

// Stored games depend on these, through the rule sets that leave them out.
const DEFAULTS: Omit<RuleSet, keyof RuleHeader<unknown> | 'withOptions' | 'pieces' | 'startLevel'> =
  {
    width: 10,
    height: 20,
    randomizer: 'uniform',
    preview: 1,
    ghost: false,
    actions: MOVES,
    enter: enterTopCenter,
    // For a piece with no axis, this shows the next picture in the same box.
    turn: turnOnAxis,
    lock: 'blocked',
    lockOut: 'any',
    levelName: 'level',
    fallTime: () => 1000,
    levelAfterLock: (_, level) => level,
    dropPoints: { soft: 0, hard: 0 },
    score: ({ rows }) => rows,
  };

function checkChoice(name: string, value: OptionValue, values: readonly OptionValue[]): void {
  const numbers = values.filter((each): each is number => Number.isInteger(each));
  const [min, max] = [Math.min(...numbers), Math.max(...numbers)];
  // An error names a run of whole numbers by its ends.
  if (new Set(numbers).size === values.length && max - min + 1 === values.length) {
    checkInteger(name, value as number, min, max);
  } else checkOneOf(name, value, values);
}

function checkLike(name: string, value: unknown, usual: OptionValue): void {
  if (typeof usual === 'number') checkFinite(name, value as number);
  else if (typeof value !== typeof usual) reject(name, value, `a ${typeof usual}`);
}

function withoutUndefined(members: RuleMembers): RuleMembers {
  if (!isRecord(members)) reject('the result of make', members, 'an object');
  const given = Object.entries(members).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given) as RuleMembers;
}

/**
 * Makes a function like `modernRules` for a game of your own. `make` is given every option, and
 * returns the members that follow from them. It may spread another rule set, to begin from that.
 */
export function defineRules<Options extends object = Record<string, never>>(
  header: RuleHeader<Options>,
  make: (options: Options) => RuleMembers,
): RuleBuilder<Options> {
  const {
    id,
    title,
    options: defaults,
    choices,
    labels,
  } = withDefaults('the header of defineRules', header, {
    id: '',
    title: undefined as string | undefined,
    options: {} as Readonly<Record<string, OptionValue>>,
    choices: {} as RuleSet['choices'],
    labels: {},
  });
  if (!id) reject('id', header.id, 'a name for the rule set');
  if (typeof make !== 'function') reject('make', make, 'a function that returns the members');
  for (const [name, value] of Object.entries(defaults)) {
    checkOneOf(`the type of options.${name}`, typeof value, ['string', 'number', 'boolean']);
  }
  for (const name of Object.keys(choices)) {
    checkOneOf('each name in choices', name, Object.keys(defaults));
  }
  for (const key of Object.keys(labels)) {
    checkOneOf('the option of each name in labels', key.split('.')[0], Object.keys(defaults));
  }
  checkLists('choices', choices);

  return function build(given: object = {}): RuleSet {
    const options = freeze(withDefaults(`the options of ${id}Rules`, given, defaults));
    for (const [name, value] of Object.entries(options)) {
      const values = Object.hasOwn(choices, name) && choices[name];
      if (values) checkChoice(name, value, values);
      else checkLike(name, value, defaults[name] as OptionValue);
    }
    const withOptions = (changes: object): RuleSet => build({ ...options, ...changes });
    const members = withoutUndefined(make(options as Options));
    const level = options[members.levelName ?? DEFAULTS.levelName];
    const { startLevel = typeof level === 'number' ? level : 1 } = members;
    if (typeof level === 'number' && startLevel !== level) {
      reject(
        'startLevel',
        startLevel,
        `${level}, as its option says, also beside a rule set that is spread`,
      );
    }
    const named = { id, title, options, choices, labels, withOptions };
    return checkRules({ ...DEFAULTS, ...members, startLevel, ...named });
  };
}
