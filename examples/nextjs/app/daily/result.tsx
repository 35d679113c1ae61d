import { useTetrisControls, useTetrisResult, useTetrisScores } from '@minofall/react';
import type { ReactNode } from 'react';
import { NameForm, type NameProps } from './name-form';

function Receipt(): ReactNode {
  const { entry, retry } = useTetrisScores();
  if (entry?.status === 'saving') return <p role="status">Sending…</p>;
  if (entry?.status === 'refused') return <p role="alert">{entry.reason}</p>;
  if (entry?.status === 'failed') {
    return (
      <div className="grid gap-2">
        <p role="alert">Your score has not got through yet.</p>
        <button type="button" className="button button-primary" onClick={retry}>
          Send again
        </button>
      </div>
    );
  }
  if (entry?.status !== 'saved') return null;
  return <p role="status">Your score is in. Your best of the day counts.</p>;
}

function Podium({ name }: { name: string }): ReactNode {
  const { status, rows } = useTetrisScores();
  if (status === 'failed') return <p>Today’s best could not be loaded.</p>;
  // Only this player's rows have an id. An entry on its way is among them, beside an earlier best.
  const own = rows.find((row) => row.id);
  const places = rows.filter((row) => !row.id || row === own);
  return (
    <ol aria-label="Today’s best" className="empty:hidden">
      {places.slice(0, 3).map((row, index) => (
        <li key={`${row.date} ${row.score}`} className="flex gap-3 py-1 text-left">
          <span className="text-stone-500 dark:text-stone-400">{index + 1}</span>
          <bdi className="grow truncate">
            {row === own ? name || 'You' : row.name || 'Anonymous'}
          </bdi>
          <b className="tabular-nums">{row.score.toLocaleString('en')}</b>
        </li>
      ))}
    </ol>
  );
}

export function Result(props: NameProps): ReactNode {
  const result = useTetrisResult();
  const { restart } = useTetrisControls();
  if (!result) return null;
  return (
    <section className="card grid w-80 max-w-full grid-cols-1 gap-4 p-6 text-center text-base shadow-xl">
      <div>
        <h2 className="font-medium text-amber-800 dark:text-amber-400">Freshly ground</h2>
        <p className="text-4xl font-bold">{result.score.toLocaleString('en')} points</p>
      </div>
      <Podium name={props.name} />
      <Receipt />
      {result.score > 0 && <NameForm {...props} />}
      <button type="button" className="button" onClick={restart}>
        Play again
      </button>
    </section>
  );
}
