// A round that a server referees, as a runtime plays it.
import { createEmitter } from '@minofall/engine/internal';
import type { RemoteMatch } from '@minofall/engine/match';
import type { Round } from '@minofall/react/internal';

const MS_PER_COUNT = 1000;

export interface LiveRound extends Round {
  /** The server's side of each seat. */
  readonly sides: readonly number[];
  receive: RemoteMatch['receive'];
  /** Ends the round on this page. The match is over before, when the room has yet to count the win. */
  finish(): void;
}

/** The board of `side` gets the first seat. */
export function createLiveRound(match: RemoteMatch, side: number | null): LiveRound {
  const { boards, game } = match;
  const others = [...boards.keys()].filter((index) => index !== side);
  const sides = side === null ? others : [side, ...others];
  const players = sides.map((index) => ({
    source: boards[index],
    ...(index === side && game && { game }),
  })) as unknown as Round['players'];
  const events = createEmitter<{ readonly type: 'matchOver' }>();
  let status: 'playing' | 'over' = 'playing';
  let playedUntil = performance.now();

  /** Reads the time itself, so that none is lost in a stall or a hidden tab, and none counts twice. */
  function advance(): void {
    const before = playedUntil;
    playedUntil = performance.now();
    match.advance(playedUntil - before);
  }

  return {
    sides,
    players,
    clock: { advance, timeUntilDue: match.timeUntilDue },
    countdown: {
      advance,
      // Any message may move the clock on, so it is read at each frame.
      timeUntilDue: () => 0,
      getCount: () => Math.max(0, Math.ceil(-match.getTime() / MS_PER_COUNT)),
    },
    getState: () => ({ status }),
    subscribe: events.subscribe,
    onEvent: events.subscribe,
    pause() {},
    resume() {},
    end: () => game?.end(),
    receive(message) {
      advance();
      return match.receive(message);
    },
    finish() {
      status = 'over';
      events.emit({ type: 'matchOver' });
    },
  };
}
