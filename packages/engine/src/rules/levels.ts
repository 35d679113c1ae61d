import { checkInteger, withDefaults } from '../core/options';
import type { RuleSet } from './rule-set';

/** The options of the console, Quatris and modern rules. */
export interface LevelOptions {
  /** The starting level. By default the slowest. */
  readonly level?: number | undefined;
}

type LevelParts = Pick<RuleSet, 'id' | 'options' | 'choices' | 'withOptions'> &
  Pick<RuleSet, 'levelName' | 'startLevel'>;

/** The whole numbers from `first` to `last`, counting up or down. */
function countFrom(first: number, last: number): number[] {
  const step = Math.sign(last - first);
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, index) => first + index * step);
}

/** The members that a rule set needs to offer the starting level as its option. */
export function levelParts(
  id: string,
  build: (options: LevelOptions) => RuleSet,
  given: LevelOptions,
  [slowest, fastest]: readonly [number, number],
): LevelParts {
  const { level } = withDefaults(`the options of ${id}Rules`, given, { level: slowest });
  checkInteger('level', level, Math.min(slowest, fastest), Math.max(slowest, fastest));
  return {
    id,
    options: Object.freeze({ level }),
    choices: { level: countFrom(slowest, fastest) },
    withOptions: (changes) => build({ level, ...changes }),
    levelName: 'level',
    startLevel: level,
  };
}
