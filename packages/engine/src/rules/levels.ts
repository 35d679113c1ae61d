import { checkInteger, range, withDefaults } from '../core/options';
import type { RuleSet } from './rule-set';

/** The options of the console, Quatris and modern rules. */
export interface LevelOptions {
  /** The starting level. By default the slowest. */
  readonly level?: number | undefined;
}

type LevelParts = Pick<RuleSet, 'id' | 'options' | 'choices' | 'withOptions'> &
  Pick<RuleSet, 'levelName' | 'startLevel'>;

/** What all rule sets have in common whose one option is the starting level. */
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
    choices: { level: range(slowest, fastest) },
    withOptions: (changes) => build({ level, ...changes }),
    levelName: 'level',
    startLevel: level,
  };
}
