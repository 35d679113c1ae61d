import { modernRules } from '@minofall/engine';
import { createReferee, type RefereeResult } from '@minofall/engine/match';

/** Any link that keeps its messages in order. It must limit their size and rate. */
export interface Link {
  send(message: unknown): void;
  onMessage(listener: (message: unknown) => void): void;
  close(reason: string): void;
}

export function runMatch(links: Link[], onResult: (result: RefereeResult) => void): void {
  const seed = crypto.randomUUID();
  const referee = createReferee({ rules: modernRules(), seed, players: links.length });
  let last = performance.now();

  function catchUp(): void {
    const now = performance.now();
    referee.advance(now - last);
    last = now;
  }

  function wake(): void {
    catchUp();
    const result = referee.getResult();
    if (result) onResult(result);
    else setTimeout(wake, referee.timeUntilDue());
  }

  referee.onMessage((message, to) => {
    for (const [side, link] of links.entries()) if (to === null || to === side) link.send(message);
  });
  for (const [side, link] of links.entries()) {
    link.send(referee.welcome(side));
    link.onMessage((report) => {
      catchUp();
      const result = referee.receive(side, report);
      if (!result.ok) link.close(result.error.message);
    });
  }
  wake();
}
