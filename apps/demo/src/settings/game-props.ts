import { polishLabels, type TetrisProps } from '@minofall/react';
import { GAMES } from '../games';
import { changedSettings, type Settings, seedOf } from './settings';

/** The props of `<Tetris>`, with the rule set and the labels not yet built. */
export interface PropPlan {
  /** Missing where the component's default rule set will do. */
  readonly ruleOptions: Readonly<Record<string, number | boolean>> | undefined;
  readonly plain: Readonly<Record<string, string | number | boolean>>;
  readonly isPolish: boolean;
}

function withoutUndefined<Value>(record: Record<string, Value | undefined>): Record<string, Value> {
  const isGiven = (entry: [string, Value | undefined]): entry is [string, Value] =>
    entry[1] !== undefined;
  return Object.fromEntries(Object.entries(record).filter(isGiven));
}

/** Both the game on show and its JSX come from this, so the two cannot disagree. */
export function planProps(settings: Settings): PropPlan {
  const { rules, ghost, hold, level, pieces, speed, risingSpeed, pace, theme, patterns } =
    changedSettings(settings);
  const botPlays = settings.mode === 'auto';
  return {
    ruleOptions: rules || ghost || hold ? withoutUndefined({ ghost, hold, level }) : undefined,
    plain: withoutUndefined({
      pieces,
      speed,
      risingSpeed,
      pace,
      seed: seedOf(settings.seed),
      theme,
      patterns,
      ...(botPlays && { mode: 'auto', autoStart: true }),
    }),
    isPolish: settings.language === 'pl',
  };
}

export function propsOf(settings: Settings): TetrisProps {
  const { ruleOptions, plain, isPolish } = planProps(settings);
  return {
    ...(ruleOptions && { rules: GAMES[settings.rules].rules.withOptions(ruleOptions) }),
    ...(isPolish && { labels: polishLabels }),
    ...plain,
  };
}
