// Keeps the player's settings in storage. All the games of a site share them, in every tab.

import { createEmitter } from '@minofall/engine/internal';
import { aBoolean, aString, type Check, mustBe } from './checks';
import { type Cleanup, combine, listen } from './dom';
import type { StoredSettings } from './settings';
import { SETTING_CHECKS } from './settings-checks';
import { SETTINGS_KEY, StoredDocument, type TetrisStorage } from './storage';
import { createStore, type ReadonlyStore } from './store';
import { isSameJson } from './values';

type Content = Readonly<Record<string, unknown>>;

interface StorageState {
  readonly stored: StoredSettings;
  /** Whether storage has been asked yet. On a server it never is. */
  readonly isLoaded: boolean;
  /** Why the last change could not be stored, if it could not. */
  readonly failure: ErrorOptions | undefined;
}

export interface StoredSettingsStore extends ReadonlyStore<StorageState> {
  /** Reads storage again. */
  refresh(): void;
  /**
   * Changes some fields and stores them. `undefined` takes a field back to its default. `onFailure`
   * is called if this write fails and the one before it did not.
   */
  amend(changes: StoredSettings, onFailure?: (cause: unknown) => void): void;
  /** Changes some fields without a write. They are stored with the next `amend`. */
  note(changes: StoredSettings): void;
  /** Follows the changes that other games and tabs make, until the cleanup. */
  connect(window: Window): Cleanup;
}

function isPairOfTexts(pair: unknown): boolean {
  return Array.isArray(pair) && pair.length === 2 && pair.every((text) => typeof text === 'string');
}

function createChecks(): Record<keyof StoredSettings, Check> {
  return {
    ...SETTING_CHECKS,
    name: aString,
    sourceNames: mustBe(
      'pairs of texts',
      (list) => Array.isArray(list) && list.every(isPairOfTexts),
    ),
    hasSeenHelp: aBoolean,
    firstPlayerKeys: SETTING_CHECKS.keys,
    secondPlayerKeys: SETTING_CHECKS.keys,
  };
}

const CHECKS = /* @__PURE__ */ createChecks();

/** Drops each invalid field by itself, so that the player keeps the others. */
function usableFields(content: Content): StoredSettings {
  const usable = Object.entries(CHECKS).filter(([name, check]) => {
    if (content[name] === undefined) return false;
    try {
      check(name, content[name]);
      return true;
    } catch {
      return false;
    }
  });
  return Object.fromEntries(usable.map(([name]) => [name, content[name]]));
}

/** Tells the other games on this page of a write. The `storage` event reaches only other tabs. */
const writes = /* @__PURE__ */ createEmitter<void>();

export function createStoredSettings(
  storage: () => TetrisStorage | undefined,
): StoredSettingsStore {
  const store = createStore<StorageState>({ stored: {}, isLoaded: false, failure: undefined });
  const open = (): StoredDocument<Content> =>
    new StoredDocument(storage(), SETTINGS_KEY, { isValid: () => true });
  /** Includes the fields that this version does not know, so that a write keeps them. */
  let content: Content = {};
  /** The text that storage last showed, and then those written since, which it may show later. */
  let knownTexts: string[] = [];

  function refresh(): void {
    const read = open().read() ?? {};
    const text = JSON.stringify(read);
    const index = knownTexts.indexOf(text);
    knownTexts = index < 0 ? [text] : knownTexts.slice(index);
    // A storage that refuses a write, or does it later, must not undo the player's change.
    if (index >= 0) return;
    content = read;
    store.set({ stored: usableFields(content), isLoaded: true });
  }

  function note(changes: StoredSettings): void {
    content = { ...content, ...changes };
    store.set({ stored: usableFields(content) });
  }

  function amend(changes: StoredSettings, onFailure?: (cause: unknown) => void): void {
    refresh();
    if (isSameJson({ ...content, ...changes }, content)) return;
    note(changes);
    knownTexts.push(JSON.stringify(content));
    open().write(content, (failure) => {
      if (failure && !store.get().failure) onFailure?.(failure.cause);
      store.set({ failure });
      writes.emit();
    });
  }

  function connect(window: Window): Cleanup {
    refresh();
    return combine(writes.subscribe(refresh), listen(window, 'storage', refresh));
  }

  return { ...store, refresh, amend, note, connect };
}
