import { useEffect } from 'react';
import { useConfig, useRuntime } from '../../parts/scope';
import { reportFailure } from '../../runtime/callbacks';
import {
  SETTING_NAMES,
  type SettingName,
  type Settings,
  type StoredSettings,
} from '../../runtime/settings';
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

export function useSettings(): SettingsEditor {
  const runtime = useRuntime<SettingsProps>();
  const config = useConfig((all) => all);

  function change(changes: StoredSettings): void {
    const { storedSettings, settingsStorage } = runtime;
    const props = runtime.config.newestProps();
    const before = storedSettings.get().stored;
    settingsStorage?.amend(changes, (cause) => reportFailure(props, 'settingsNotSaved', cause));
    const { stored } = storedSettings.get();
    if (stored === before) return;
    const names = SETTING_NAMES.filter((name) => name in stored);
    props.onSettingsChange?.(Object.fromEntries(names.map((name) => [name, stored[name]])));
  }

  const offers = (name: SettingName): boolean => isSettingOffered(name, config);
  return { settings: config.settings, starting: settingsInForce(config, {}), offers, change };
}

/** Gives keys and gamepad buttons to `grab`, ahead of the screen. */
export function useInputGrab(grab: InputGrab): void {
  const { subscreen } = useRuntime();
  useEffect(() => subscreen.grabInput(grab));
}
