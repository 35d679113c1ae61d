import { listenToKeys } from '../input/keyboard';
import { followFocus } from './attention';
import { setMode } from './controls';
import { type Cleanup, combine, focusQuietly } from './dom';
import { runPlayFeature } from './features';
import { runFrames } from './frame-loop';
import { adoptGame, quitGame, refreshReady, startIfAutomatic, watchGame } from './lifecycle';
import { applyPause } from './pausing';
import { modeOf, refreshLabels, type Session } from './session';
import { setupKey } from './setup';

/** Brings a session to life in its element. After the cleanup it can be connected again. */
export function connect(session: Session, root: HTMLElement): Cleanup {
  const { game, options } = session;
  if (game) watchGame(session, game);
  if (options.paused) applyPause(session, true);
  const disconnect = combine(
    runFrames(session, root),
    followFocus(session, root),
    runPlayFeature(session, root),
    ...(session.isReplay ? [] : [listenToKeys(session, root)]),
    () => session.unwatchGame?.(),
  );
  if (options.autoFocus) focusQuietly(root);
  // A saved game comes before a new one, so persistence starts it once it has looked.
  if (!options.persistKey) startIfAutomatic(session);
  return disconnect;
}

/** Acts on the props that have changed since the last render. */
export function applyOptions(session: Session): void {
  const { options, view } = session;
  const before = view.get().options;
  if (options === before) return;
  view.set({ options });
  if (options.labels !== before.labels) refreshLabels(session);
  if (options.sound !== before.sound) view.set({ soundOn: !!options.sound });
  if (modeOf(options) !== modeOf(before)) setMode(session, modeOf(options));
  if (setupKey(options) !== setupKey(before)) {
    view.set({ picks: {} });
    refreshReady(session);
  }
  if (options.game !== before.game && options.game !== session.game) {
    if (options.game) adoptGame(session, options.game);
    else quitGame(session);
  }
  if (options.paused !== before.paused) applyPause(session, !!options.paused);
  if (options.attract && !before.attract) startIfAutomatic(session);
}
