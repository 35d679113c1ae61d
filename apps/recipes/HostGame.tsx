import { createGame, type Game, toText } from '@minofall/engine';
import { createBot } from '@minofall/engine/bot';
import { Tetris } from '@minofall/react';
import { type ReactNode, useState, useSyncExternalStore } from 'react';

const bot = createBot();

function placePiece(game: Game): void {
  game.resume();
  for (const action of bot.plan(game).actions) game.dispatch(action);
}

export function HostGame(): ReactNode {
  const [game] = useState(() => createGame({ seed: 42, gravity: false }));
  const state = useSyncExternalStore(game.subscribe, game.getState, game.getState);
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 24 }}>
      <Tetris game={game} highScores={false} style={{ flex: '1 1 300px', height: 460 }} />
      <div>
        <button type="button" onClick={() => placePiece(game)}>
          Let the bot place one
        </button>
        <figure aria-label="The same game as text" style={{ margin: 0 }}>
          <pre style={{ font: '16px / 1.25 monospace', letterSpacing: 6 }}>{toText(state)}</pre>
        </figure>
      </div>
    </div>
  );
}
