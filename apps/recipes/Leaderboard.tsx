import { Tetris, TetrisReplay, type TetrisResult } from '@minofall/react';
import { type ReactNode, useState } from 'react';
import { challengeOf, type Entry, withEntry } from './challenge';
import './leaderboard.css';

interface LeaderboardProps {
  /** `seedAt(Date.now())`, from your server as it sent the page. */
  seed: string;
  initialEntries: Entry[];
  /** Asks `checkEntry` on your server. It rejects only if no answer came. */
  submit(replay: string, seed: string): Promise<Entry | string>;
}

export function Leaderboard({ seed, initialEntries, submit }: LeaderboardProps): ReactNode {
  const [entries, setEntries] = useState(() => initialEntries.reduce(withEntry, []));
  const [watched, setWatched] = useState<Entry>();
  const [message, setMessage] = useState('Finish a game to enter.');
  // A game that did not get through stays on offer, also while the next one is played.
  const [unsent, setUnsent] = useState<TetrisResult[]>([]);
  const { rules, limit } = challengeOf(seed);

  async function enter(result: TetrisResult): Promise<void> {
    setUnsent((results) => results.filter((other) => other !== result));
    setMessage('Checking…');
    try {
      const answer = await submit(await result.getReplay(), `${result.game.settings.seed}`);
      if (typeof answer === 'string') return setMessage(`Refused. ${answer}`);
      setEntries((others) => withEntry(others, answer));
      setMessage(`Checked: ${answer.score} points.`);
    } catch {
      setUnsent((results) => [...results, result]);
      setMessage('The game could not be sent.');
    }
  }

  return (
    <div className="leaderboard">
      {/* The game stays mounted during a replay. It has paused, as it lost focus. */}
      <div className="leaderboard-game" hidden={!!watched}>
        <Tetris
          rules={rules}
          seed={seed}
          limit={limit}
          menu={false}
          bot={false}
          highScores={false}
          onGameOver={enter}
        />
      </div>
      {watched && (
        <div className="leaderboard-game">
          <TetrisReplay replay={watched.replay} autoPlay />
        </div>
      )}
      <div>
        <h2>Daily challenge</h2>
        <ol>
          {entries.map((entry) => (
            <li key={entry.name}>
              <bdi>{entry.name}</bdi>
              <b>{entry.score.toLocaleString('en')}</b>
              <button
                type="button"
                aria-label={`Watch ${entry.name}`}
                onClick={() => setWatched(entry)}
              >
                Watch
              </button>
            </li>
          ))}
        </ol>
        <p aria-live="polite">{message}</p>
        {unsent.length > 0 && (
          <button type="button" onClick={() => unsent.forEach(enter)}>
            Send again
          </button>
        )}
        {watched && (
          <button type="button" onClick={() => setWatched(undefined)}>
            Back to my game
          </button>
        )}
      </div>
    </div>
  );
}
