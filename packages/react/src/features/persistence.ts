import { loadGame, saveGame } from '@minofall/engine/replay';
import { setMode } from '../session/controls';
import { type Cleanup, combine, listen, windowOf } from '../session/dom';
import { adoptGame, quitGame, refreshReady, startIfAutomatic } from '../session/lifecycle';
import type { TetrisMode } from '../session/options';
import { isAttracting, modeOf, type Session, watch } from '../session/session';
import type { Picks } from '../session/setup';
import { openDocument } from '../storage/document';

/** Only what the player changed, so that the host's props still decide the rest. */
interface Settings {
  readonly picks: Picks;
  readonly mode?: TetrisMode | undefined;
  readonly soundOn?: boolean | undefined;
}

interface Saved {
  readonly settings: Settings;
  readonly game?: string | undefined;
  readonly assisted?: boolean | undefined;
}

// Bounds what a crash can lose. Leaving the page saves to the instant.
const SAVE_INTERVAL_MS = 2000;

function isValid({ settings: { picks, mode, soundOn }, game = '' }: Saved): boolean {
  return (
    picks.constructor === Object &&
    [undefined, 'manual', 'auto'].includes(mode) &&
    [undefined, false, true].includes(soundOn) &&
    typeof game === 'string'
  );
}

function settingsOf({ options, state, view }: Session): Settings {
  const { mode } = state.get();
  const { picks, soundOn } = view.get();
  return {
    picks,
    mode: mode === modeOf(options) || options.attract ? undefined : mode,
    soundOn: soundOn === !!options.sound ? undefined : soundOn,
  };
}

function snapshotOf(session: Session): Saved {
  const { game, options, view } = session;
  const settings = settingsOf(session);
  const isWorthKeeping = game && !options.game && !isAttracting(session);
  if (!isWorthKeeping || game.getState().status === 'over') return { settings };
  return { settings, game: saveGame(game), assisted: view.get().assisted };
}

function restoreSettings(session: Session, { picks, mode, soundOn }: Settings): void {
  session.view.set({ picks });
  if (soundOn !== undefined && session.options.sound !== false) session.view.set({ soundOn });
  if (mode) setMode(session, mode);
  refreshReady(session);
}

/** A save that is not resumed is set aside before the next write, or left alone if it is newer. */
type Outcome = 'resumed' | 'none' | 'setAside' | 'leftAlone';

function restoreGame(session: Session, { game: text, assisted }: Saved): Outcome {
  const { game, options } = session;
  if (text === undefined || (game && saveGame(game) === text)) return 'none';
  const loaded = loadGame(text, { rules: options.rules });
  if (!loaded.ok && loaded.error.code === 'newerVersion') return 'leftAlone';
  // On a slow network, the player may be well into a game before this code arrives.
  const isUnderWay = game && !isAttracting(session) && game.getState().piece?.id !== 1;
  if (!loaded.ok || options.game || isUnderWay) return 'setAside';
  loaded.game.pause();
  adoptGame(session, loaded.game, assisted === true);
  if (options.mode === undefined && isAttracting(session)) setMode(session, 'manual');
  options.onPausedChange?.(true);
  return 'resumed';
}

/** Another key is another player or puzzle, so nothing is carried over to it. */
function forget(session: Session): void {
  session.view.set({ picks: {}, soundOn: !!session.options.sound });
  setMode(session, modeOf(session.options));
  if (!session.options.game) quitGame(session);
}

/** Brings back the game and settings stored under `persistKey`, and keeps them up to date. */
export function attach(session: Session, root: HTMLElement): Cleanup {
  const window = windowOf(root);
  const { storage, persistKey = '' } = session.options;
  const document = openDocument(storage, persistKey, isValid);
  const saved = document.read();
  if (saved) restoreSettings(session, saved.settings);
  let outcome = saved ? restoreGame(session, saved) : 'none';
  let written: Saved =
    outcome === 'resumed'
      ? snapshotOf(session)
      : { settings: saved ? settingsOf(session) : { picks: {} } };
  let savedAt = 0;
  let outline: string | undefined;

  function save(): void {
    const snapshot = snapshotOf(session);
    savedAt = session.game?.getTime() ?? 0;
    if (outcome === 'leftAlone' || JSON.stringify(snapshot) === JSON.stringify(written)) return;
    // A tab that has not played leaves the stored game alone: another tab may have moved it on.
    const hasPlayed = snapshot.game !== written.game;
    const content = hasPlayed ? snapshot : { ...document.read(), settings: snapshot.settings };
    if (!document.write(content, hasPlayed && outcome === 'setAside')) return;
    written = snapshot;
    if (hasPlayed) outcome = 'none';
  }

  function saveIfStatusOrSettingsChanged(): void {
    const before = outline;
    outline = JSON.stringify([session.state.get().status, settingsOf(session)]);
    if (outline !== before) save();
  }

  const detach = combine(
    watch(session, saveIfStatusOrSettingsChanged),
    session.events.subscribe(({ type }) => {
      const isDue = (session.game?.getTime() ?? 0) - savedAt >= SAVE_INTERVAL_MS;
      if (type === 'start' || (type === 'lock' && isDue)) save();
    }),
    listen(window, 'pagehide', save),
    listen(window.document, 'visibilitychange', save),
    save,
    () => {
      const next = session.options.persistKey;
      if (next && next !== persistKey) forget(session);
    },
  );
  startIfAutomatic(session);
  return detach;
}
