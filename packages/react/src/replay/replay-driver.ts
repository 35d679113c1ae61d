import type { ReplayPlayer } from '@minofall/engine/replay';
import type { Driver } from '../runtime/clock';
import type { Seat } from '../runtime/seat';
import { createStore, type ReadonlyStore } from '../runtime/store';

interface Playhead {
  readonly speed: number;
  /** Whole seconds, so that the bar is drawn once a second and not each frame. */
  readonly second: number;
}

export interface ReplayDriver extends Driver {
  readonly playhead: ReadonlyStore<Playhead>;
  readonly lastSecond: number;
  setSpeed(speed: number): void;
  seek(second: number): void;
  /** Plays or pauses. At the end, it starts over. */
  toggle(): void;
}

/** One player, or those of a match together. */
export type Timeline = Pick<ReplayPlayer, 'duration' | 'getTime' | 'advance' | 'seek'>;

export function createReplayDriver(seat: Seat, player: Timeline): ReplayDriver {
  const playhead = createStore<Playhead>({ speed: 1, second: 0 });
  const lastSecond = Math.ceil(player.duration / 1000);
  const isAtEnd = (): boolean => player.getTime() >= player.duration;

  function showTime(): void {
    playhead.set({ second: isAtEnd() ? lastSecond : Math.floor(player.getTime() / 1000) });
    if (isAtEnd()) seat.setPaused(true);
  }

  function seek(second: number): void {
    player.seek(second * 1000);
    showTime();
  }

  return {
    playhead,
    lastSecond,
    advance(ms) {
      player.advance(ms * playhead.get().speed);
      showTime();
    },
    setSpeed: (speed) => playhead.set({ speed }),
    seek,
    toggle() {
      if (isAtEnd()) seek(0);
      seat.setPaused(seat.view.get().status === 'playing');
    },
  };
}
