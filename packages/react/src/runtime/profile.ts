// What a site remembers of its player. All its games share it, in every tab.
import { aBoolean, aString, type Check, mustBe } from './checks';
import type { TetrisKeymap } from './commands';
import { type Cleanup, combine, listen } from './dom';
import type { TetrisSettings } from './settings';
import { SETTING_CHECKS } from './settings-checks';
import { SETTINGS_KEY, StoredDocument, type TetrisStorage } from './storage';
import { createEmitter, createStore, type ReadonlyStore } from './store';
import { isSameJson } from './values';

/** It holds only what the player has changed, so that the host's props still decide the rest. */
export interface Profile extends TetrisSettings {
  /** The name that was last put in this device's high scores. */
  readonly name?: string | undefined;
  /** The name that was last sent to each score source, since a source can stand for an account. */
  readonly sourceNames?: readonly (readonly [id: string, name: string])[] | undefined;
  readonly hasSeenHelp?: boolean | undefined;
  /** The keys of two people who share the keyboard. */
  readonly firstPlayerKeys?: TetrisKeymap | undefined;
  readonly secondPlayerKeys?: TetrisKeymap | undefined;
}

type Content = Readonly<Record<string, unknown>>;

interface ProfileState {
  readonly profile: Profile;
  /** Whether storage has been asked yet. On a server it never is. */
  readonly isLoaded: boolean;
  /** Why the last change could not be stored, if it could not. */
  readonly failure: ErrorOptions | undefined;
}

export interface ProfileStore extends ReadonlyStore<ProfileState> {
  /** Reads storage again. */
  refresh(): void;
  /**
   * Changes some fields and stores them. `undefined` takes a field back to its default. `onFailure`
   * is called if this write fails and the one before it did not.
   */
  amend(changes: Profile, onFailure?: (cause: unknown) => void): void;
  /** Changes some fields without a write. They are stored with the next `amend`. */
  note(changes: Profile): void;
  /** Follows the changes that other games and tabs make, until the cleanup. */
  connect(window: Window): Cleanup;
}

function isPairOfTexts(pair: unknown): boolean {
  return Array.isArray(pair) && pair.length === 2 && pair.every((text) => typeof text === 'string');
}

function createChecks(): Record<keyof Profile, Check> {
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
function usableFields(content: Content): Profile {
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

export function createProfileStore(storage: () => TetrisStorage | undefined): ProfileStore {
  const store = createStore<ProfileState>({ profile: {}, isLoaded: false, failure: undefined });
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
    store.set({ profile: usableFields(content), isLoaded: true });
  }

  function note(changes: Profile): void {
    content = { ...content, ...changes };
    store.set({ profile: usableFields(content) });
  }

  function amend(changes: Profile, onFailure?: (cause: unknown) => void): void {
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
