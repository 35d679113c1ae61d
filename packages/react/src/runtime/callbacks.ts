// Calls the host's callbacks.
import type { Game, GameEvent } from '@minofall/engine';
import type { TetrisFailure, TetrisOptions } from './options';

const MESSAGES: Record<TetrisFailure['code'], string> = {
  botNotLoaded: 'The code of the bot could not be loaded.',
  savesNotLoaded: 'The code that saves and restores games could not be loaded.',
  gameNotSaved: 'The game and its settings are not being saved.',
  scoreNotSaved: 'The score could not be stored. It lasts until the page closes.',
};

/** A host that holds the pause would otherwise hold the next game too. */
export function liftPause(props: TetrisOptions): void {
  if (props.paused) props.onPausedChange?.(false);
}

export function reportEvent(props: TetrisOptions, event: GameEvent, game: Game): void {
  if (event.type === 'gameOver') {
    const { type: _, ...result } = event;
    // An undo can take the game on from here, and the replay is that of this result.
    const finished = game.settings.undo ? game.clone() : game;
    const getReplay = async (): Promise<string> =>
      (await import('@minofall/engine/replay')).encodeReplay(finished);
    const assisted = game.getAssists().length > 0;
    liftPause(props);
    props.onGameOver?.({ ...result, assisted, stats: game.getStats(), game, getReplay });
  }
  if (event.type === 'lineClear') props.onLineClear?.(event);
  props.onEvent?.(event);
}

export function reportFailure(
  props: TetrisOptions,
  code: TetrisFailure['code'],
  cause: unknown,
): void {
  props.onFailure?.({ code, message: MESSAGES[code], cause });
}
