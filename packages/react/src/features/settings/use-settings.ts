import { useEffect } from 'react';
import { useConfig, useRuntime } from '../../parts/scope';
import { reportFailure } from '../../runtime/callbacks';
import type { Runtime } from '../../runtime/runtime';
import type { StoredSettings } from '../../runtime/settings';
import { SETTING_NAMES, type SettingName, type Settings } from '../../runtime/settings';
import { isSettingOffered, settingsInForce } from '../../runtime/settings-in-force';
import type { InputGrab } from '../../runtime/subscreen';
import type { SettingsProps } from './options';

interface SettingsEditor {
  readonly settings: Settings;
  /** What a reset goes back to. */
  readonly starting: Settings;
  offers(name: SettingName): boolean;
  /** `undefined` resets a setting. */
  change(changes: StoredSettings): void;
}

function changeSettings(
  { config, storedSettings, settingsStorage }: Runtime<SettingsProps>,
  changes: StoredSettings,
): void {
  const props = config.newestProps();
  const before = storedSettings.get();
  settingsStorage?.amend(changes, (cause) => reportFailure(props, 'settingsNotSaved', cause));
  const { stored } = storedSettings.get();
  if (stored === before.stored) return;
  const chosen = SETTING_NAMES.filter((name) => name in stored);
  props.onSettingsChange?.(Object.fromEntries(chosen.map((name) => [name, stored[name]])));
}

export function useSettings(): SettingsEditor {
  const runtime = useRuntime<SettingsProps>();
  const config = useConfig((all) => all);
  return {
    settings: config.settings,
    starting: settingsInForce(config, {}),
    offers: (name) => isSettingOffered(name, config),
    change: (changes) => changeSettings(runtime, changes),
  };
}

/** Gives keys and gamepad buttons to `grab`, ahead of the screen. */
export function useInputGrab(grab: InputGrab): void {
  const { subscreen } = useRuntime();
  useEffect(() => subscreen.grabInput(grab));
}
