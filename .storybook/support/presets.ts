// A list in the controls holds only names, which Storybook maps to these values.

import { modernRules } from '@minofall/engine';
import type { TetrisProps } from '@minofall/react';
import { TRANSLATIONS } from './language';
import { literal } from './literal';

export interface Preset<Value> {
  readonly value: Value;
  /** The expression that makes the value. */
  readonly code: string;
  /** The name that the expression imports from the engine. */
  readonly fromEngine?: string;
  /** The same for a language. */
  readonly fromLanguages?: string;
}

type PresetsOf<Name extends keyof TetrisProps> = Record<string, Preset<TetrisProps[Name]>>;

function data<const Value>(value: Value): Preset<Value> {
  return { value, code: literal(value) };
}

const rules = {
  classic: data('classic'),
  console: data('console'),
  quatris: data('quatris'),
  modern: data('modern'),
  ghost: data({ id: 'classic', options: { ghost: true } }),
  hold: data({ id: 'classic', options: { hold: true } }),
  lockDelay: data({ id: 'classic', options: { lockDelay: 2000 } }),
  bag: data({ id: 'classic', options: { randomizer: 'bag', preview: 6 } }),
  preview: data({ id: 'classic', options: { preview: 3 } }),
  wide: data({ id: 'classic', options: { width: 16, height: 12 } }),
  level5: data({ id: 'modern', options: { level: 5 } }),
  ruleSet: { value: modernRules(), code: 'modernRules()', fromEngine: 'modernRules' },
} satisfies PresetsOf<'rules'>;

const language: PresetsOf<'language'> = Object.fromEntries(
  Object.entries(TRANSLATIONS).map(([code, value]) => [code, { value, code, fromLanguages: code }]),
);

const labels = {
  own: data({ title: 'Coffee break', start: 'Pour one' }),
  polishTitle: data({ title: 'Przerwa na kawę' }),
} satisfies PresetsOf<'labels'>;

const pieces = {
  easy: data('easy'),
  hard: data('hard'),
  own: data({ dot: ['o'], arch: ['#o#', '#.#'], stairs: ['..#', '.o#', '##.'] }),
} satisfies PresetsOf<'pieces'>;

const bot = {
  none: data(false),
  fast: data({ strength: 'fast' }),
  strongest: data({ strength: 'strongest' }),
  attack: data({ style: 'attack' }),
} satisfies PresetsOf<'bot'>;

export const PRESETS = { rules, language, labels, pieces, bot };

type Namer<Prop extends keyof typeof PRESETS> = (
  name: keyof (typeof PRESETS)[Prop],
) => TetrisProps[Prop];

const asValue = (name: string) => name as never;

/** The name of a preset as a story's arg, typed as the value that the component gets. */
export const preset: { [Prop in keyof typeof PRESETS]: Namer<Prop> } = {
  rules: asValue,
  language: asValue,
  labels: asValue,
  pieces: asValue,
  bot: asValue,
};
