import type { ReactNode } from 'react';
import { DailyScores } from '../daily/DailyScores';
import { latestDayPlayed } from '../daily/history';
import { readParams } from '../links/params';
import { hrefOf } from '../links/route';
import { MODE_IDS, MODES, type ModeId, withMode } from '../modes';
import { readSettings } from '../settings/settings';
import { LinkNotes } from '../ui/LinkNotes';
import { PageHeading } from '../ui/PageHeading';
import { Tabs } from '../ui/Tabs';
import { NoScores } from './NoScores';
import { ScoreTable } from './ScoreTable';
import { listTables, tableOf } from './tables';
import { useOtherTabs } from './use-other-tabs';

interface ScoresPageProps {
  /** The route that names no mode has `'endless'`, and lists the tables of all modes. */
  readonly mode: ModeId;
  readonly query: URLSearchParams;
}

function AllTables({ mode, query }: ScoresPageProps): ReactNode {
  const all = listTables();
  const isForAll = mode === 'endless';
  const tables = all.filter(({ settings }) => isForAll || settings.goal === mode);
  const day = isForAll && latestDayPlayed();
  return (
    <>
      <LinkNotes notes={readParams(query).notes()} />
      {(all.length > 0 || !isForAll) && (
        <div className="score-tabs">
          <Tabs
            label="Modes"
            values={MODE_IDS}
            current={mode}
            nameOf={(id) => (id === 'endless' ? 'All' : MODES[id].title)}
            hrefOf={(id) => hrefOf(withMode('scores', id))}
          />
        </div>
      )}
      {tables.length || day ? (
        <div className="score-tables">
          {tables.map((table) => (
            <ScoreTable key={JSON.stringify(table.settings)} {...table} />
          ))}
          {day && <DailyScores day={day} />}
        </div>
      ) : (
        <NoScores mode={mode} />
      )}
    </>
  );
}

function OneTable({ query }: Pick<ScoresPageProps, 'query'>): ReactNode {
  const { settings, notes } = readSettings(query);
  return (
    <>
      <LinkNotes notes={notes} />
      <div className="one-table">
        <ScoreTable {...tableOf(settings)} />
        <a href={hrefOf('scores')}>All tables</a>
      </div>
    </>
  );
}

export function ScoresPage({ mode, query }: ScoresPageProps): ReactNode {
  useOtherTabs();
  return (
    <>
      <PageHeading title="High scores">Your best games, kept in this browser.</PageHeading>
      {mode === 'endless' && query.toString() ? (
        <OneTable query={query} />
      ) : (
        <AllTables mode={mode} query={query} />
      )}
    </>
  );
}
