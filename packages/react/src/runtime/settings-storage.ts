// Keeps the player's settings in storage. All the games of a site share them, in every tab.
import { createEmitter } from '@minofall/engine/internal';
import { aBoolean, aString, type Check, mustBe } from './checks';
import { combine, listen, windowOf } from './dom';
import type { Connect } from './feature';
import type { Runtime } from './runtime';
import type { StoredSettings } from './settings';
import { SETTING_CHECKS } from './settings-checks';
import { SETTINGS_KEY, StoredDocument } from './storage';
import { onChange } from './store';
import type { SettingsStorage } from './stored-settings';
import { isSameJson } from './values';

type Content = Readonly<Record<string, unknown>>;

function isPairOfTexts(pair: unknown): boolean {
  return Array.isArray(pair) && pair.length === 2 && pair.every((text) => typeof text === 'string');
}

/** Drops each invalid field by itself, so that the player keeps the others. */
function usableFields(content: Content): StoredSettings {
  const checks: Record<keyof StoredSettings, Check> = {
    ...SETTING_CHECKS,
    name: aString,
    sourceNames: mustBe('pairs', (list) => Array.isArray(list) && list.every(isPairOfTexts)),
    hasSeenHelp: aBoolean,
    touchTips: mustBe('a list', Array.isArray),
    botLevel: mustBe('a whole number', Number.isInteger),
    firstPlayerKeys: SETTING_CHECKS.keys,
    secondPlayerKeys: SETTING_CHECKS.keys,
  };
  const usable = Object.entries(checks).filter(([name, check]) => {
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

function createSettingsStorage({ config, storedSettings: store }: Runtime): SettingsStorage {
  const open = (): StoredDocument<Content> =>
    new StoredDocument(config.newestProps().storage, SETTINGS_KEY, { isValid: () => true });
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

  return { refresh, amend, note };
}

/** Loads the settings, and follows the changes that other games and tabs make. */
export function attachSettingsStorage(runtime: Runtime): Connect {
  // Another feature has done so already.
  if (runtime.settingsStorage) return () => combine();
  runtime.settingsStorage = createSettingsStorage(runtime);
  const { refresh } = runtime.settingsStorage;
  onChange(runtime.config, ({ props }) => props.storage, refresh);
  // A game can start before the root is connected, and must have the player's settings then.
  runtime.events.subscribe(({ type }) => {
    if (type === 'startWanted' && !runtime.storedSettings.get().isLoaded) refresh();
  });
  return (root) => {
    refresh();
    return combine(writes.subscribe(refresh), listen(windowOf(root), 'storage', refresh));
  };
}
