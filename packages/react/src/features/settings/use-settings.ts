import { useEffect } from 'react';
import { useConfig, useRuntime } from '../../parts/scope';
import { reportFailure } from '../../runtime/callbacks';
import type { StoredSettings } from '../../runtime/stored-settings';
import type { Runtime } from '../../runtime/runtime';
import { SETTING_NAMES, type SettingName, type Settings } from '../../runtime/settings';
import { isSettingOffered, settingsInForce } from '../../runtime/settings-in-force';
import type { InputGrab } from '../../runtime/subscreen';

interface SettingsEditor {
  readonly settings: Settings;
  /** What a reset goes back to. */
  readonly starting: Settings;
  offers(name: SettingName): boolean;
  /** `undefined` resets a setting. */
  change(changes: StoredSettings): void;
}

function changeSettings({ config }: Runtime, changes: StoredSettings): void {
  const props = config.newestProps();
  const before = storedSettings.get();
  storedSettings.amend(changes, (cause) => reportFailure(props, 'settingsNotSaved', cause));
  const { profile } = storedSettings.get();
  if (profile === before.profile) return;
  const chosen = SETTING_NAMES.filter((name) => name in profile);
  props.onSettingsChange?.(Object.fromEntries(chosen.map((name) => [name, profile[name]])));
}

export function useSettings(): SettingsEditor {
  const runtime = useRuntime();
  const props = useConfig(({ props }) => props);
  return {
    settings: useConfig(({ settings }) => settings),
    starting: settingsInForce(props, {}),
    offers: (name) => isSettingOffered(name, props),
    change: (changes) => changeSettings(runtime, changes),
  };
}

/** Gives keys and gamepad buttons to `grab`, ahead of the screen. */
export function useInputGrab(grab: InputGrab): void {
  const { subscreen } = useRuntime();
  useEffect(() => subscreen.grabInput(grab));
}
