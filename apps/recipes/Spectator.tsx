import type { Game, LogEntry } from '@minofall/engine';
import { type Follower, followGame } from '@minofall/engine/replay';
import { Tetris, TetrisView } from '@minofall/react';
import { type ReactNode, useEffect, useState } from 'react';

const SEND_EVERY_MS = 50;
const DELAY_MS = 500;

interface Link {
  readonly mirror: Follower;
  send(): void;
}

/** The timeout stands in for a network. What goes through it is plain JSON. */
function linkTo(game: Game): Link {
  const mirror = followGame(game.settings);
  const entries: LogEntry[] = [];
  game.onInput((entry) => entries.push(entry));
  return {
    mirror,
    send() {
      const time = game.getTime();
      const batch = entries.splice(0);
      setTimeout(() => mirror.feed(batch, time), DELAY_MS);
    },
  };
}

export function Spectator(): ReactNode {
  const [link, setLink] = useState<Link>();

  useEffect(() => {
    const timer = setInterval(() => link?.send(), SEND_EVERY_MS);
    return () => clearInterval(timer);
  }, [link]);

  const style = { flex: '1 1 300px', height: 440 };
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: 12 }}>
      <Tetris
        rules="modern"
        mode="auto"
        autoStart
        highScores={false}
        onStart={(game) => setLink(linkTo(game))}
        style={style}
      />
      {link && <TetrisView game={link.mirror} aria-label="Half a second later" style={style} />}
    </div>
  );
}
