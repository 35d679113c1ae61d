import { loadGame, saveGame } from '@minofall/engine/replay';
import { setMode } from '../session/controls';
import { type Cleanup, combine, listen, windowOf } from '../session/dom';
import { adoptGame, refreshReady, startIfAutomatic } from '../session/lifecycle';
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

/** Tells whether the save could be read. */
function restoreGame(session: Session, { game: text, assisted }: Saved): boolean {
  if (text === undefined) return true;
  const { rules, game: hostGame, onPausedChange } = session.options;
  const loaded = loadGame(text, { rules });
  if (!loaded.ok || hostGame) return false;
  loaded.game.pause();
  adoptGame(session, loaded.game, assisted === true);
  if (session.options.mode === undefined && isAttracting(session)) setMode(session, 'manual');
  onPausedChange?.(true);
  return true;
}

/** Brings back the game and settings stored under `persistKey`, and keeps them up to date. */
export function attach(session: Session, root: HTMLElement): Cleanup {
  const window = windowOf(root);
  const { storage, persistKey = '' } = session.options;
  const document = openDocument(storage, persistKey, isValid);
  const saved = document.read();
  if (saved) restoreSettings(session, saved.settings);
  let isUnreadable = !!saved && !restoreGame(session, saved);
  // An idle tab writes nothing, so it never overwrites the progress of another.
  let written = JSON.stringify(snapshotOf(session));
  let savedAt = 0;
  let outline: string | undefined;

  function save(): void {
    const snapshot = snapshotOf(session);
    const text = JSON.stringify(snapshot);
    savedAt = session.game?.getTime() ?? 0;
    if (text === written || !document.write(snapshot, isUnreadable)) return;
    written = text;
    isUnreadable = false;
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
  );
  startIfAutomatic(session);
  return detach;
}
