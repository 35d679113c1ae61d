import { TetrisHighScores, TetrisRoot } from '@minofall/react';
import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { GAME_PICTURES } from '../art/pictures';
import { GAMES } from '../games';
import { hrefOf } from '../links/route';
import { propsOf } from '../settings/game-props';
import { appliesTo, changedSettings, type Settings, tableParams } from '../settings/settings';

function traitsOf(settings: Settings): string {
  const { risingSpeed, ghost, hold, pace } = changedSettings(settings);
  const traits = [
    appliesTo(settings.rules, 'pieces') && `${settings.pieces} pieces`,
    risingSpeed && 'rising speed',
    ghost && 'ghost',
    hold && 'hold',
    pace && `pace ${pace}×`,
  ];
  return traits.filter(Boolean).join(', ');
}

/** The top ten of one kind of game, under a heading that links to it alone. */
export function ScoreTable({ settings }: { readonly settings: Settings }): ReactNode {
  const { title, theme } = GAMES[settings.rules];
  const { rules, pieces, risingSpeed, pace } = propsOf(settings);
  const traits = traitsOf(settings);
  return (
    <div className="panel score-table">
      <h2>
        <Mosaic className={`thumbnail ${theme}`} rows={GAME_PICTURES[settings.rules]} />
        <a href={hrefOf('scores', tableParams(settings))}>
          {title} {traits && <small>{traits}</small>}
        </a>
      </h2>
      <TetrisRoot
        tabIndex={undefined}
        role="group"
        aria-label={traits ? `${title}, ${traits}` : title}
        aria-description={undefined}
        rules={rules}
        pieces={pieces}
        risingSpeed={risingSpeed}
        pace={pace}
      >
        <TetrisHighScores />
      </TetrisRoot>
    </div>
  );
}
