import type { Game, GameState } from '@minofall/engine';
import type { ReplayPlayer } from '@minofall/engine/replay';
import { createEmitter, createStore, type Store } from '../session/store';

export interface Progress {
  readonly isPlaying: boolean;
  readonly speed: number;
  /** Whole seconds, so that the bar is drawn once a second and not each frame. */
  readonly second: number;
}

/** A replay that the parts can show as they show a game. */
export interface Playback {
  readonly game: Game;
  readonly progress: Store<Progress>;
  readonly lastSecond: number;
  seek(second: number): void;
  toggle(): void;
}

export function createPlayback(player: ReplayPlayer, isPlaying: boolean): Playback {
  const progress = createStore<Progress>({ isPlaying, speed: 1, second: 0 });
  const changes = createEmitter<GameState>();
  const lastSecond = Math.ceil(player.duration / 1000);
  const isAtEnd = (): boolean => player.getTime() >= player.duration;

  function getState(): GameState {
    const state = player.getState();
    const isHeld = state.status === 'playing' && !progress.get().isPlaying;
    return isHeld ? { ...state, status: 'paused' } : state;
  }

  function update(wantsToPlay: boolean): void {
    const before = progress.get().isPlaying;
    const isPlaying = wantsToPlay && !isAtEnd();
    const second = isAtEnd() ? lastSecond : Math.floor(player.getTime() / 1000);
    progress.set({ isPlaying, second });
    if (isPlaying !== before) changes.emit(getState());
  }

  function seek(second: number): void {
    player.seek(second * 1000);
    update(progress.get().isPlaying);
  }

  const ignore = (): void => {};
  const game: Game = {
    settings: player.settings,
    getTime: player.getTime,
    onEvent: player.onEvent,
    getState,
    subscribe: changes.subscribe,
    advance(ms) {
      player.advance(ms * progress.get().speed);
      update(progress.get().isPlaying);
    },
    pause: () => update(false),
    resume: () => update(true),
    dispatch: ignore,
    press: ignore,
    release: ignore,
    end: ignore,
  };

  player.subscribe(() => changes.emit(getState()));
  update(isPlaying);
  return {
    game,
    progress,
    lastSecond,
    seek,
    toggle() {
      if (isAtEnd()) seek(0);
      update(!progress.get().isPlaying);
    },
  };
}
