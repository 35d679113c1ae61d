import type { ReactNode } from 'react';
import { useSeries } from './context';
import { BOT_LEVELS } from './levels';
import { useVersusLabels } from './wording';

/** The name of the bot's level, after a row of rising steps that are filled up to it. */
export function LevelMark(): ReactNode {
  const { botLevel } = useSeries();
  return (
    <span className="minofall-level-mark" data-bot-level={botLevel}>
      {BOT_LEVELS.map((_, index) => (
        <i key={index} data-reached={index < botLevel ? '' : undefined} />
      ))}
      <span>{useVersusLabels().levelName(botLevel)}</span>
    </span>
  );
}
