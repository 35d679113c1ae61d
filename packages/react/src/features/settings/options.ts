import type { TetrisSettings, TetrisSettingsGroups } from '../../runtime/settings';

export interface SettingsProps {
  /**
   * `false` takes the settings screen away. An object hides groups, as in `{ pace: false }`.
   * @default true
   */
  settings?: boolean | TetrisSettingsGroups | undefined;
  /** Gets all that the player has set, after each change of a setting in this game. */
  onSettingsChange?: ((settings: TetrisSettings) => void) | undefined;
}
