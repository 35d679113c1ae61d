// A control cannot hold a function. It holds a name, which Storybook maps to one of these.
import {
  type ClassicOptions,
  classicRules,
  consoleRules,
  modernRules,
  quatrisRules,
  type RuleSet,
} from '@minofall/engine';
import { polishLabels, type TetrisLabels } from '@minofall/react';
import { literal } from './literal';

export interface Preset<Value> {
  readonly value: Value;
  /** The expression that makes the value. */
  readonly code: string;
  /** The name that the expression imports from either package. */
  readonly fromEngine?: string;
  readonly fromReact?: string;
}

function classic(options: ClassicOptions): Preset<RuleSet> {
  return {
    value: classicRules(options),
    code: `classicRules(${literal(options)})`,
    fromEngine: 'classicRules',
  };
}

export const RULES = {
  classic: { value: classicRules(), code: 'classicRules()', fromEngine: 'classicRules' },
  console: { value: consoleRules(), code: 'consoleRules()', fromEngine: 'consoleRules' },
  quatris: { value: quatrisRules(), code: 'quatrisRules()', fromEngine: 'quatrisRules' },
  modern: { value: modernRules(), code: 'modernRules()', fromEngine: 'modernRules' },
  ghost: classic({ ghost: true }),
  hold: classic({ hold: true }),
  lockDelay: classic({ lockDelay: 2000 }),
  bag: classic({ randomizer: 'bag', preview: 6 }),
  preview: classic({ preview: 3 }),
  wide: classic({ width: 16, height: 12 }),
};

const OWN_LABELS = { title: 'Coffee break', start: 'Pour one' };

export const LABELS = {
  polish: { value: polishLabels, code: 'polishLabels', fromReact: 'polishLabels' },
  own: { value: OWN_LABELS, code: literal(OWN_LABELS) },
};

const OWN_PIECES = { dot: ['o'], arch: ['#o#', '#.#'], stairs: ['..#', '.o#', '##.'] };

export const PIECES = {
  easy: { value: 'easy', code: literal('easy') },
  hard: { value: 'hard', code: literal('hard') },
  own: { value: OWN_PIECES, code: literal(OWN_PIECES) },
};

/** The name of a preset as a story's arg, typed as the value that the component gets. */
export const preset = {
  rules: (name: keyof typeof RULES) => name as unknown as RuleSet,
  labels: (name: keyof typeof LABELS) => name as unknown as TetrisLabels,
  pieces: (name: keyof typeof PIECES) => name as unknown as typeof OWN_PIECES,
};
