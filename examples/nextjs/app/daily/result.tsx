import { useTetrisControls, useTetrisResult, useTetrisScores } from '@minofall/react';
import type { ReactNode, SubmitEvent } from 'react';

function NameForm(): ReactNode {
  const { entry, setName, submit, retry } = useTetrisScores();

  function send(event: SubmitEvent): void {
    event.preventDefault();
    submit();
  }

  if (entry?.status === 'saved') {
    return <p role="status">{entry.rank ? `You are number ${entry.rank} today.` : 'Sent.'}</p>;
  }
  if (entry?.status === 'saving') return <p role="status">Sending…</p>;
  if (entry?.status === 'refused') return <p role="alert">{entry.reason}</p>;
  if (entry?.status === 'failed') {
    return (
      <div className="grid gap-2">
        <p role="alert">Your score did not get through.</p>
        <button type="button" className="button button-primary" onClick={retry}>
          Send again
        </button>
      </div>
    );
  }
  if (entry?.status !== 'naming') return null;
  return (
    <form onSubmit={send} className="flex gap-2">
      <input
        type="text"
        aria-label="Your name"
        placeholder="Your name"
        autoComplete="nickname"
        value={entry.name}
        onChange={(event) => setName(event.target.value)}
        className="min-w-0 grow rounded-full border border-stone-400 px-4 outline-amber-600 focus:outline-2"
      />
      <button type="submit" className="button button-primary">
        Send
      </button>
    </form>
  );
}

function Podium(): ReactNode {
  const { status, rows } = useTetrisScores();
  if (status === 'failed') return <p>Today’s best could not be loaded.</p>;
  return (
    <ol aria-label="Today’s best" className="empty:hidden">
      {rows.slice(0, 3).map((row, index) => (
        <li key={row.id} className="flex gap-3 py-1 text-left">
          <span className="text-stone-500 dark:text-stone-400">{index + 1}</span>
          <bdi className="grow truncate">{row.name || 'Anonymous'}</bdi>
          <b className="tabular-nums">{row.score.toLocaleString('en')}</b>
        </li>
      ))}
    </ol>
  );
}

export function Result(): ReactNode {
  const result = useTetrisResult();
  const { restart } = useTetrisControls();
  if (!result) return null;
  return (
    <section className="card grid w-80 max-w-full grid-cols-1 gap-4 p-6 text-center text-base shadow-xl">
      <div>
        <h2 className="font-medium text-amber-800 dark:text-amber-400">Freshly ground</h2>
        <p className="text-4xl font-bold">{result.score.toLocaleString('en')} points</p>
      </div>
      <Podium />
      <NameForm />
      <button type="button" className="button" onClick={restart}>
        Play again
      </button>
    </section>
  );
}
