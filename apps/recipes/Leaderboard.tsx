import { Tetris, TetrisReplay, type TetrisScore, type TetrisScoreSource } from '@minofall/react';
import { type ReactNode, useState } from 'react';
import { CHALLENGE, TERMS } from './challenge';
import './leaderboard.css';

type Entry = TetrisScore & { replay: string };

export interface LeaderboardProps {
  /** The account that is signed in. The server takes the player and the name from its session. */
  account: string;
  /** Each player's best game, best first. */
  initialEntries: Entry[];
  /** Asks your server for that list again. */
  load(signal: AbortSignal): Promise<Entry[]>;
  /** Asks `giveSeed` on your server. */
  seed(): Promise<string>;
  /** Asks `enter` on your server, and gives the response, or `{ refused }` for a `Refusal`. */
  submit: TetrisScoreSource['save'];
}

export function Leaderboard(props: LeaderboardProps): ReactNode {
  const [entries, setEntries] = useState(props.initialEntries);
  const [watched, setWatched] = useState<Entry>();

  const scoreSource: TetrisScoreSource = {
    id: `contest-${props.account}`,
    askName: false,
    save: props.submit,
    async load(_, { signal }) {
      const rows = await props.load(signal);
      setEntries(rows);
      return rows;
    },
  };

  return (
    <div className="leaderboard">
      {/* The game stays mounted during a replay. It has paused, as it lost focus. */}
      <div className="leaderboard-game" hidden={!!watched}>
        <Tetris
          {...CHALLENGE}
          seed={props.seed}
          scoreSource={scoreSource}
          menu={false}
          bot={false}
        />
      </div>
      {watched && (
        <div className="leaderboard-game">
          <TetrisReplay replay={watched.replay} autoPlay />
        </div>
      )}
      <div>
        <h2>Best games</h2>
        <ol>
          {entries.map((entry) => (
            <li key={entry.replay}>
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
        <p>{TERMS}</p>
        {watched && (
          <button type="button" onClick={() => setWatched(undefined)}>
            Back to my game
          </button>
        )}
      </div>
    </div>
  );
}
