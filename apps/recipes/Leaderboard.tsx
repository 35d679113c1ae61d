import { modernRules } from '@minofall/engine';
import { Tetris, TetrisReplay, type TetrisResult } from '@minofall/react';
import { type ReactNode, useState } from 'react';
import type { Entry } from './check-entry';
import './leaderboard.css';

interface LeaderboardProps {
  /** The seed of the day, from your server. */
  seed: string;
  initialEntries: Entry[];
  /** Sends a replay to `checkEntry` on your server. No score is sent. */
  submit(replay: string): Promise<Entry>;
}

export function Leaderboard({ seed, initialEntries, submit }: LeaderboardProps): ReactNode {
  const [entries, setEntries] = useState(initialEntries);
  const [watched, setWatched] = useState<Entry>();
  const [message, setMessage] = useState('Finish a game to enter.');

  async function enter({ assisted, getReplay }: TetrisResult): Promise<void> {
    if (assisted) return setMessage('Games with the bot are not entered.');
    try {
      const entry = await submit(await getReplay());
      setEntries((others) => [...others.filter(({ name }) => name !== entry.name), entry]);
      setMessage(`Checked: ${entry.score} points.`);
    } catch (error) {
      setMessage(`Refused. ${(error as Error).message}`);
    }
  }

  const ranked = [...entries].sort((one, other) => other.score - one.score);
  return (
    <div className="leaderboard">
      {watched ? (
        <TetrisReplay replay={watched.replay} autoPlay />
      ) : (
        <Tetris
          rules={modernRules()}
          seed={seed}
          menu={false}
          highScores={false}
          onGameOver={enter}
        />
      )}
      <div>
        <h2>Game of the day</h2>
        <ol>
          {ranked.map((entry) => (
            <li key={entry.name}>
              <span>{entry.name}</span>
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
        {watched && (
          <button type="button" onClick={() => setWatched(undefined)}>
            Back to my game
          </button>
        )}
      </div>
    </div>
  );
}
