import { joinMatch, type RemoteMatch } from '@minofall/engine/match';
import type { Link } from './referee';

export function follow(link: Link, onJoin: (match: RemoteMatch) => void): void {
  let match: RemoteMatch | undefined;
  let last = 0;

  function catchUp(): void {
    const now = performance.now();
    match?.advance(now - last);
    last = now;
  }

  function drawFrame(): void {
    catchUp();
    if (!match?.getReplay()) requestAnimationFrame(drawFrame);
  }

  function join(welcome: unknown): ReturnType<typeof joinMatch> {
    const joined = joinMatch(welcome, { send: (report) => link.send(report) });
    if (!joined.ok) return joined;
    match = joined;
    onJoin(joined);
    drawFrame();
    return joined;
  }

  link.onMessage((message) => {
    catchUp();
    const result = match ? match.receive(message) : join(message);
    if (!result.ok) link.close(result.error.message);
  });
}
