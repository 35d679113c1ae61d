import type { TetrisProps, TetrisVersusProps } from '@minofall/react';
import { GAMES, VARIANT_RULES } from '../games';
import { MODES } from '../modes';
import { LANGUAGES } from './languages';
import { changedSettings, isWatchingBot, type Settings, seedOf } from './settings';

function withoutUndefined<Value>(record: Record<string, Value | undefined>): Record<string, Value> {
  const isGiven = (entry: [string, Value | undefined]): entry is [string, Value] =>
    entry[1] !== undefined;
  return Object.fromEntries(Object.entries(record).filter(isGiven));
}

/**
 * The playground's game, its JSX and its HTML come from this, so they cannot disagree. Those of a
 * built-in game are plain data, so that its JSX works in a server component too.
 */
export function propsOf(settings: Settings): TetrisProps & TetrisVersusProps {
  const { rules, ghost, hold, halfTurn, level, seed, mode, botStyle, goal, opponent, ...others } =
    changedSettings(settings);
  const options = withoutUndefined({ ghost, hold, level, halfTurn });
  const ruleSet = GAMES[settings.rules].rules;
  const byName = Object.keys(options).length ? { id: settings.rules, options } : rules;
  return withoutUndefined<unknown>({
    rules: VARIANT_RULES.includes(ruleSet) ? ruleSet.withOptions(options) : byName,
    opponent,
    ...MODES[settings.goal].props,
    ...others,
    language: LANGUAGES[settings.language].messages,
    seed: seedOf(settings.seed),
    bot: botStyle && { style: botStyle },
    ...(isWatchingBot(settings) && { mode: 'auto', autoStart: true }),
  });
}
