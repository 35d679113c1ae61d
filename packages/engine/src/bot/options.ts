import { checkNumber, checkOneOf, withDefaults } from '../core/options';

/** The options of `createBot`. */
export interface BotOptions {
  /** `'survive'` (default) keeps the stack low. `'attack'` plays for points and to send rows. */
  readonly style?: 'survive' | 'attack' | undefined;
  /** How hard it thinks. `'normal'` by default. In a browser, run the strongest attack in a worker. */
  readonly strength?: 'fast' | 'normal' | 'strongest' | undefined;
  /** The share of pieces that it places carelessly, from 0 (default) to 1, to be easier to beat. */
  readonly mistakes?: number | undefined;
}

export type BotSettings = { readonly [Name in keyof BotOptions]-?: NonNullable<BotOptions[Name]> };

export type Strength = BotSettings['strength'];

const DEFAULTS: BotSettings = { style: 'survive', strength: 'normal', mistakes: 0 };

export function resolveBotOptions(options: BotOptions): BotSettings {
  const settings = withDefaults('the options of createBot', options, DEFAULTS);
  checkOneOf('style', settings.style, ['survive', 'attack']);
  checkOneOf('strength', settings.strength, ['fast', 'normal', 'strongest']);
  checkNumber('mistakes', settings.mistakes, 0, 1);
  return settings;
}
