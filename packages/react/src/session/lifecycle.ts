import { createGame, type Game, type GameEvent, type GameOverEvent } from '@minofall/engine';
import { combine, focusedNear, focusQuietly } from './dom';
import { isAttracting, type Session } from './session';
import { nextGameOptions, readyState } from './setup';

/** Moves focus off a screen or button that may be about to go, or it would fall out of the game. */
export function keepFocus({ root }: Session): void {
  const holder = root && focusedNear(root)?.closest('.minofall-overlay,.minofall-toolbar');
  if (holder && root.contains(holder)) focusQuietly(root);
}

/** A host that holds the pause would otherwise hold the next game too. */
function liftPause({ options }: Session): void {
  if (options.paused) options.onPausedChange?.(false);
}

function reportResult(session: Session, game: Game, { type: _, ...result }: GameOverEvent): void {
  const { assisted } = session.view.get();
  liftPause(session);
  const getReplay = async (): Promise<string> =>
    (await import('@minofall/engine/replay')).encodeReplay(game);
  session.options.onGameOver?.({ ...result, assisted, game, getReplay });
}

function relay(session: Session, game: Game, event: GameEvent): void {
  const isRanked = session.options.highScores !== false && !session.view.get().assisted;
  if (event.type === 'gameOver' && isRanked) session.unranked.push(game);
  session.events.emit(event);
  if (event.type === 'gameOver') reportResult(session, game, event);
  if (event.type === 'lineClear') session.options.onLineClear?.(event);
  session.options.onEvent?.(event);
}

/** Shows `game` and passes on its events, in place of the one before. */
export function watchGame(session: Session, game: Game): void {
  const show = (): void => {
    const state = game.getState();
    if (state.status !== session.state.get().status) keepFocus(session);
    session.state.set({ ...state, rules: game.settings.rules });
  };
  session.unwatchGame?.();
  session.game = game;
  session.view.set({ isInUse: true });
  session.unwatchGame = combine(
    game.subscribe(show),
    game.onEvent((event) => relay(session, game, event)),
  );
  show();
}

function clearView(session: Session): void {
  keepFocus(session);
  session.view.set({ cover: null, target: null, caption: '', newRow: null });
}

export function adoptGame(session: Session, game: Game, assisted = false): void {
  clearView(session);
  session.view.set({ assisted });
  watchGame(session, game);
  session.events.emit({ type: 'start' });
  if (session.options.paused) game.pause();
}

export function startGame(session: Session): void {
  const options = nextGameOptions(session.options, session.view.get().picks);
  // A recording grows for as long as the game runs, and an attract game may never end.
  const game = createGame({ record: !isAttracting(session), ...options });
  adoptGame(session, game);
  session.options.onStart?.(game);
  // A full starting board ends a game before anyone can listen to it.
  const { status, score, lines, level } = game.getState();
  if (status === 'over' && !game.getTime()) {
    relay(session, game, { type: 'gameOver', reason: 'blockOut', score, lines, level });
  }
}

export function startIfAutomatic(session: Session): void {
  const { autoStart, attract } = session.options;
  if (!session.game && (autoStart || attract)) startGame(session);
}

/** Shows the next game's board and rules, if the start screen is up. */
export function refreshReady(session: Session): void {
  if (session.game) return;
  const options = nextGameOptions(session.options, session.view.get().picks);
  session.state.set({ ...readyState(options), status: 'ready' });
}

/** Drops the game without a result, and goes back to the start screen. */
export function quitGame(session: Session): void {
  session.unwatchGame?.();
  session.game = null;
  clearView(session);
  refreshReady(session);
  liftPause(session);
}
