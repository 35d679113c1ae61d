// What the runtime knows of the player's settings. A feature that needs them reads them from storage.
import type { StoredSettings } from './settings';

export interface StoredSettingsState {
  readonly stored: StoredSettings;
  /** Whether storage has been asked yet. On a server it never is. */
  readonly isLoaded: boolean;
  /** Why the last change could not be stored, if it could not. */
  readonly failure: ErrorOptions | undefined;
}

export interface SettingsStorage {
  /** Reads storage again. */
  refresh(): void;
  /**
   * Changes some fields and stores them. `undefined` takes a field back to its default. `onFailure`
   * is called if this write fails and the one before it did not.
   */
  amend(changes: StoredSettings, onFailure?: (cause: unknown) => void): void;
  /** Changes some fields without a write. They are stored with the next `amend`. */
  note(changes: StoredSettings): void;
}
