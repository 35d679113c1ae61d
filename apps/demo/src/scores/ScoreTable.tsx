import type { TetrisScore } from '@minofall/react';
import type { ReactNode } from 'react';
import { GamePicture } from '../art/GamePicture';
import { GAMES } from '../games';
import { titleWithMode } from '../modes';
import { changedSettings, gameHasSetting, type Settings } from '../settings/settings';
import { TopTen } from './TopTen';
import { kindHref } from './table-kind';
import type { Table } from './tables';

/** The pace of the settings screen's slow mode. */
const SLOW_PACE = 0.5;

function traitsOf(settings: Settings): string[] {
  const { risingSpeed, ghost, hold } = changedSettings(settings);
  return [
    gameHasSetting(settings.rules, 'pieces') && `${settings.pieces} pieces`,
    risingSpeed && 'rising speed',
    ghost && 'ghost',
    hold && 'hold',
    gameHasSetting(settings.rules, 'halfTurn') && !settings.halfTurn && 'no half turn',
  ].filter((trait) => typeof trait === 'string');
}

function marksOf(settings: Settings): string[] {
  const { pace, gravity } = changedSettings(settings);
  return [
    pace && (pace === SLOW_PACE ? 'Slow mode' : `Pace ${pace}×`),
    gravity === false && 'Step mode',
  ].filter((mark) => typeof mark === 'string');
}

interface ScoreCardProps {
  readonly title: string;
  readonly picture: ReactNode;
  readonly traits: readonly string[];
  /** What made the game slower or faster than usual. */
  readonly marks?: readonly string[];
  /** Leads to the game. */
  readonly href: string;
  readonly rows: readonly TetrisScore[];
}

export function ScoreCard(props: ScoreCardProps): ReactNode {
  const { title, picture, traits, marks = [], href, rows } = props;
  const label = [title, ...traits, ...marks].join(', ');
  return (
    <section className="panel score-table" aria-label={label}>
      <header>
        {picture}
        <h2>
          {/* A number stays on the line of its unit. */}
          {title.replace(/(\d) /, '$1\u00a0')}{' '}
          <small>
            {traits.join(', ')}{' '}
            {marks.map((mark) => (
              <mark key={mark}>{mark}</mark>
            ))}
          </small>
        </h2>
        <a className="button" href={href} aria-label={`Play ${label}`}>
          Play
        </a>
      </header>
      {rows.length ? <TopTen label={label} rows={rows} /> : <p>No scores yet. Set the first!</p>}
    </section>
  );
}

export function ScoreTable({ settings, rows }: Table): ReactNode {
  const { rules: game, goal: mode } = settings;
  return (
    <ScoreCard
      title={titleWithMode(GAMES[game].title, mode)}
      picture={<GamePicture game={game} />}
      traits={traitsOf(settings)}
      marks={marksOf(settings)}
      href={kindHref(settings)}
      rows={rows}
    />
  );
}
