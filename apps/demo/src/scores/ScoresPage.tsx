import type { ReactNode } from 'react';
import { GAME_IDS, modesOf } from '../games';
import { navigate } from '../links/navigation';
import { readParams } from '../links/params';
import { hrefOf } from '../links/route';
import { MODE_IDS, MODES, type ModeId, withMode } from '../modes';
import { RuleFields } from '../settings/RuleFields';
import {
  defaultSettings,
  gameHasSetting,
  PIECE_SETS,
  readSettings,
  type Settings,
  tableParams,
} from '../settings/settings';
import { LinkNotes } from '../ui/LinkNotes';
import { PageHeading } from '../ui/PageHeading';
import { Tabs } from '../ui/Tabs';
import { ScoreTable } from './ScoreTable';

/** Each kind of game that the start screens of the play pages lead to. */
const USUAL_KINDS = GAME_IDS.map(defaultSettings).flatMap((game): Settings[] => {
  if (gameHasSetting(game.rules, 'halfTurn')) return [{ ...game, halfTurn: true }];
  if (!gameHasSetting(game.rules, 'pieces')) return [game];
  return PIECE_SETS.flatMap((pieces) =>
    [false, true].map((risingSpeed) => ({ ...game, pieces, risingSpeed })),
  );
});

function AllTables({ mode }: { readonly mode: ModeId }): ReactNode {
  return (
    <div className="score-tables">
      {USUAL_KINDS.filter(({ rules }) => modesOf(rules).includes(mode)).map((kind) => (
        <ScoreTable key={JSON.stringify(kind)} settings={kind} mode={mode} />
      ))}
      <ScoreTable settings={defaultSettings('modern')} mode={mode} isOptional />
      <div className="more-tables">
        {mode === 'endless' && (
          <p>
            Played at another pace, or with a ghost or hold?{' '}
            <a href={hrefOf('scores', { rules: 'classic' })}>Find that table</a>
          </p>
        )}
        <p>
          The daily challenge has a <a href={hrefOf('daily')}>table of its own</a>. In slow or step
          mode, look under High scores on the game’s start screen.
        </p>
      </div>
    </div>
  );
}

function OneTable({ query }: { readonly query: URLSearchParams }): ReactNode {
  const { settings, notes } = readSettings(query);

  function onChange(changes: Partial<Settings>): void {
    navigate(hrefOf('scores', tableParams({ ...settings, ...changes })), 'replaceState');
  }

  return (
    <>
      <LinkNotes notes={notes} />
      <div className="one-table">
        <section className="panel" aria-label="Kind of game">
          <RuleFields settings={settings} onChange={onChange} />
          <hr />
          <div className="actions">
            <a
              className="button primary"
              href={hrefOf('playground', { ...tableParams(settings), mode: 'manual' })}
            >
              Play this game
            </a>
            <a className="button" href={hrefOf('scores')}>
              All tables
            </a>
          </div>
        </section>
        <ScoreTable settings={settings} mode="endless" />
      </div>
    </>
  );
}

interface ScoresPageProps {
  readonly mode: ModeId;
  readonly query: URLSearchParams;
}

export function ScoresPage({ mode, query }: ScoresPageProps): ReactNode {
  return (
    <>
      <PageHeading title="High scores">
        A top ten for each kind of game, kept in this browser.
      </PageHeading>
      {mode === 'endless' && query.toString() ? (
        <OneTable query={query} />
      ) : (
        <>
          <LinkNotes notes={readParams(query).notes()} />
          <div className="score-tabs">
            <Tabs
              label="Modes"
              values={MODE_IDS}
              current={mode}
              nameOf={(id) => MODES[id].title}
              hrefOf={(id) => hrefOf(withMode('scores', id))}
            />
          </div>
          <AllTables key={mode} mode={mode} />
        </>
      )}
    </>
  );
}
