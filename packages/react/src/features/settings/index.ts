import { aBoolean, aCallback, objectWith } from '../../runtime/checks';
import type { TetrisFeature } from '../../runtime/feature';
import { GROUP_OF } from '../../runtime/settings';
import { attachSettingsStorage } from '../../runtime/settings-storage';
import type { SettingsProps } from './options';
import { SettingsLoader } from './SettingsLoader';

function checkGroups(name: string, value: unknown): void {
  if (typeof value === 'boolean') return;
  const groups = Object.values(GROUP_OF).map((group) => [group, aBoolean]);
  objectWith(Object.fromEntries(groups))(name, value);
}

/** The player's settings, and the screen that changes them. */
export const settings: TetrisFeature<SettingsProps> = {
  name: 'settings',
  props: { settings: checkGroups, onSettingsChange: aCallback },
  configure: ({ props }) => ({ settingGroups: props.settings ?? true }),
  attach: attachSettingsStorage,
  screens: { settings: SettingsLoader },
};
