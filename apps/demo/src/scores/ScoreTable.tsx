import type { ReactNode } from 'react';
import { Mosaic } from '../art/Mosaic';
import { GAME_PICTURES } from '../art/pictures';
import { GAMES } from '../games';
import { hrefOf } from '../links/route';
import { MODES, type ModeId, titleWithMode } from '../modes';
import { playHref } from '../play/play-options';
import { propsOf } from '../settings/game-props';
import { changedSettings, gameHasSetting, type Settings, tableParams } from '../settings/settings';
import { TopTen } from './TopTen';

function traitsOf(settings: Settings): string {
  const { risingSpeed, ghost, hold, pace } = changedSettings(settings);
  const traits = [
    gameHasSetting(settings.rules, 'pieces') && `${settings.pieces} pieces`,
    risingSpeed && 'rising speed',
    ghost && 'ghost',
    hold && 'hold',
    gameHasSetting(settings.rules, 'halfTurn') &&
      (settings.halfTurn ? 'half turn' : 'no half turn'),
    pace && `pace ${pace}×`,
  ];
  return traits.filter(Boolean).join(', ');
}

interface ScoreTableProps {
  readonly settings: Settings;
  readonly mode: ModeId;
  /** Shown only if it has scores. */
  readonly isOptional?: boolean;
}

/** The top ten of one kind of game. Its heading links to that table alone, or to a mode's game. */
export function ScoreTable({ settings, mode, isOptional }: ScoreTableProps): ReactNode {
  const { theme } = GAMES[settings.rules];
  const title = titleWithMode(GAMES[settings.rules].title, mode);
  const href =
    mode === 'endless' ? hrefOf('scores', tableParams(settings)) : playHref(settings.rules, mode);
  const { rules, pieces, risingSpeed, pace } = propsOf(settings);
  const traits = traitsOf(settings);
  return (
    <div className="panel score-table" data-optional={isOptional}>
      <h2>
        <Mosaic className={`thumbnail ${theme}`} rows={GAME_PICTURES[settings.rules]} />
        <a href={href}>
          {title} {traits && <small>{traits}</small>}
        </a>
      </h2>
      <TopTen
        aria-label={traits ? `${title}, ${traits}` : title}
        rules={rules}
        pieces={pieces}
        risingSpeed={risingSpeed}
        pace={pace}
        {...MODES[mode].props}
      />
    </div>
  );
}
