import type { GameStatus } from '@minofall/engine';
import type { ReplayPlayer } from '@minofall/engine/replay';
import { combine } from '../../runtime/dom';
import type { Round } from '../../runtime/round';
import { createStore, type ReadonlyStore } from '../../runtime/store';

/** A recording's clock is shown to a tenth of a second, and only its player knows the time. */
const TICK_MS = 100;

interface Playhead {
  readonly isPlaying: boolean;
  readonly speed: number;
  /** Whole seconds, so that the bar is drawn once a second and not each frame. */
  readonly second: number;
}

/** A round whose seats all hold recordings. */
export interface Playback extends Round {
  readonly playhead: ReadonlyStore<Playhead>;
  readonly lastSecond: number;
  setSpeed(speed: number): void;
  seek(second: number): void;
  /** Plays or pauses. At the end, it starts over. */
  toggle(): void;
}

/** It begins paused. The players of a match move together. */
export function createPlayback(players: readonly [ReplayPlayer, ...ReplayPlayer[]]): Playback {
  const playhead = createStore<Playhead>({ isPlaying: false, speed: 1, second: 0 });
  const [first, ...others] = players;
  const duration = Math.max(...players.map((player) => player.duration));
  const lastSecond = Math.ceil(duration / 1000);
  const getTime = (): number => Math.max(...players.map((player) => player.getTime()));
  const isAtEnd = (): boolean => getTime() >= duration;

  function move(step: (player: ReplayPlayer) => void): void {
    players.forEach(step);
    if (isAtEnd()) playhead.set({ second: lastSecond, isPlaying: false });
    else playhead.set({ second: Math.floor(getTime() / 1000) });
  }

  const seek = (second: number): void => move((player) => player.seek(second * 1000));

  function getStatus(): GameStatus {
    if (players.every((player) => player.getState().outcome)) return 'over';
    return playhead.get().isPlaying ? 'playing' : 'paused';
  }

  return {
    players: [{ source: first }, ...others.map((source) => ({ source }))],
    clock: {
      advance: (ms) => move((player) => player.advance(ms * playhead.get().speed)),
      timeUntilDue: () =>
        Math.min(TICK_MS, ...players.map((player) => player.timeUntilDue() / playhead.get().speed)),
    },
    getState: () => ({ status: getStatus() }),
    subscribe: (listener) =>
      combine(...[playhead, ...players].map((each) => each.subscribe(listener))),
    onEvent: () => () => {},
    pause: () => playhead.set({ isPlaying: false }),
    resume: () => playhead.set({ isPlaying: true }),
    end() {},
    playhead,
    lastSecond,
    setSpeed: (speed) => playhead.set({ speed }),
    seek,
    toggle() {
      const isPlaying = getStatus() !== 'playing';
      if (isAtEnd()) seek(0);
      playhead.set({ isPlaying });
    },
  };
}
