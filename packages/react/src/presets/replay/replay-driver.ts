import type { ReplayPlayer } from '@minofall/engine/replay';
import type { Driver } from '../../runtime/clock';
import type { Seat } from '../../runtime/seat';
import { createStore, type ReadonlyStore } from '../../runtime/store';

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

/** The replay player of one game, or both players of a match moving together. */
export type Timeline = Pick<ReplayPlayer, 'duration' | 'getTime' | 'advance' | 'seek'>;

export function createReplayDriver(seat: Seat, timeline: Timeline): ReplayDriver {
  const playhead = createStore<Playhead>({ speed: 1, second: 0 });
  const lastSecond = Math.ceil(timeline.duration / 1000);
  const isAtEnd = (): boolean => timeline.getTime() >= timeline.duration;

  function showTime(): void {
    playhead.set({ second: isAtEnd() ? lastSecond : Math.floor(timeline.getTime() / 1000) });
    if (isAtEnd()) seat.setPaused(true);
  }

  function seek(second: number): void {
    timeline.seek(second * 1000);
    showTime();
  }

  return {
    playhead,
    lastSecond,
    advance(ms) {
      timeline.advance(ms * playhead.get().speed);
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
